import { useEffect, useMemo } from "preact/hooks";
import { classes, type ResultProps, Standings, sound } from "../../../shell";
import type { QuiltData, View } from "../catalogue";
import { Quilt } from "../pieces/Quilt";
import "./count.css";

const sum = (parts: readonly { points: number }[]) =>
  parts.reduce((total, { points }) => total + points, 0);
const tokens = (kind: string) => (quilt: QuiltData) =>
  sum(quilt.tokens.filter((token) => token.kind === kind));

const SOURCES = [
  { title: "Goals", look: "goals", chime: "take", of: (quilt: QuiltData) => sum(quilt.goals) },
  { title: "Cats", look: "cats", chime: "cat", of: tokens("cat") },
  { title: "Buttons", look: "buttons", chime: "reward", of: tokens("button") },
] as const;

/** The part of a source's time in which its points come in. The rest is a pause to read them. */
const RISING = 0.7;

/** Each quilt's score, as a bar that grows by one source of points after another. */
export function Count(result: ResultProps<View>) {
  const { view, scores, progress } = result;
  const quilts = view.players.map(({ quilt }) => quilt);
  const sources = quilts.some(({ goals }) => goals.length) ? SOURCES : SOURCES.slice(1);
  const reached = progress * sources.length;
  const current = sources[Math.floor(reached)];
  useEffect(() => current && sound(current.chime), [current]);

  const pictures = useMemo(
    () =>
      quilts.map((quilt, seat) => (
        <Quilt key={seat} quilt={{ ...quilt, last: null }} class="miniature" />
      )),
    [view],
  );
  const rows = quilts.map((quilt, seat) => {
    const parts = sources.map((source, at) => {
      const share = Math.max(0, Math.min(1, (reached - at) / RISING));
      return { ...source, points: source.of(quilt) * share };
    });
    const track = (
      <div class="calico-points">
        {parts.map(
          ({ title, look, points }) =>
            points > 0 && (
              <span key={look} class={look} style={{ flexGrow: points }}>
                <span class="visually-hidden">{title}: </span>
                {Math.round(points)}
              </span>
            ),
        )}
        <span style={{ flexGrow: Math.max(...scores) - sum(parts) }} />
      </div>
    );
    return { seat, art: pictures[seat], track, total: Math.round(sum(parts)) };
  });
  rows.sort((one, other) => (scores[other.seat] ?? 0) - (scores[one.seat] ?? 0));

  return (
    <div>
      <Standings {...{ result, rows }} />
      <p class="calico-sources" aria-hidden="true">
        {sources.map((source) => (
          <span key={source.look} class={classes(source.look, source === current && "current")}>
            {source.title}
          </span>
        ))}
      </p>
    </div>
  );
}
