import { Button, counted, isolated, listed, type Position, showError } from "../../../shell";
import type { View } from "../catalogue";
import { Quilt } from "../pieces/Quilt";
import { Conditions } from "../table/progress";
import { savePicture } from "./picture";
import { ScoreSheet } from "./ScoreSheet";

function tieBreak({ tie, players }: View, names: readonly string[]): string | null {
  if (!tie) return null;
  const counts = (kind: string) =>
    listed(
      tie.seats.map((seat) => {
        const tokens = players[seat]?.quilt.tokens.filter((token) => token.kind === kind) ?? [];
        return `${isolated(names[seat])} ${counted(tokens.length, kind)}`;
      }),
    );
  const counting = [tie.counts_cats && counts("cat"), tie.broken_by !== "cats" && counts("button")];
  const held = counting.filter(Boolean).join("; ");
  return [
    `${listed(tie.seats.map((seat) => names[seat] ?? ""))} are level on points.`,
    tie.counts_cats
      ? `A tie goes to the most cats, then the most buttons: ${held}.`
      : `A tie goes to the most buttons: ${held}.`,
    ...(tie.broken_by ? [] : ["That does not part them."]),
  ].join(" ");
}

export function Result({ view, seats, winners }: Position<View>) {
  const names = seats.map((seat) => seat.name);
  const tie = tieBreak(view, names);
  const mine = seats.filter((seat) => seat.mine);
  const featured = mine.length ? mine : seats.filter(({ index }) => index === (winners[0] ?? 0));
  return (
    <div class="calico-result">
      <div class="stack">
        {tie && <p class="notice">{tie}</p>}
        <ScoreSheet
          quilts={view.players.map((player) => player.quilt)}
          names={names}
          cats={view.cats.map((cat) => cat.name)}
          winners={seats.length > 1 ? winners : []}
        />
      </div>
      <div class="keepsakes">
        {featured.map(({ index, name }) => {
          const player = view.players[index];
          if (!player) return null;
          const quilt = { ...player.quilt, last: null };
          const [label, save] =
            mine.length === 1
              ? ["Your finished quilt", "Save your quilt"]
              : [`${isolated(name)}'s finished quilt`, `Save ${isolated(name)}'s quilt`];
          return (
            <div key={index} class="stack">
              {player.conditions.length > 0 && <Conditions conditions={player.conditions} />}
              <Quilt quilt={quilt} label={label} />
              <Button icon="download" onClick={() => savePicture(quilt, name).catch(showError)}>
                {save}
              </Button>
            </div>
          );
        })}
      </div>
    </div>
  );
}
