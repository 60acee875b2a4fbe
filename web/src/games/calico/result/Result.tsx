import { Button, type Position, showError } from "../../../shell";
import type { View } from "../catalogue";
import { Quilt } from "../pieces/Quilt";
import { Conditions } from "../table/progress";
import { capital, counted, isolated, listed } from "../words";
import { savePicture } from "./picture";
import { ScoreSheet } from "./ScoreSheet";

function tieBreak({ tie, players }: View, names: readonly string[]): string | null {
  if (!tie) return null;
  const named = (seat: number) => isolated(names[seat]);
  const counts = (kind: string) =>
    listed(
      tie.seats.map((seat) => {
        const held = players[seat]?.quilt.tokens.filter((token) => token.kind === kind) ?? [];
        return `${named(seat)} ${counted(held.length, kind)}`;
      }),
    );
  const order = tie.counts_cats ? "cats, then the most buttons" : "buttons";
  const counting = [tie.counts_cats && counts("cat"), tie.broken_by !== "cats" && counts("button")];
  return [
    `${listed(tie.seats.map(named))} are level on points.`,
    `A tie goes to the most ${order}: ${counting.filter(Boolean).join("; ")}.`,
    ...(tie.broken_by ? [] : ["So the win is shared."]),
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
          const whose = mine.length === 1 ? "your" : `${isolated(name)}'s`;
          return (
            <div key={index} class="stack">
              {player.conditions.length > 0 && <Conditions conditions={player.conditions} />}
              <Quilt quilt={quilt} label={`${capital(whose)} finished quilt`} />
              <Button icon="download" onClick={() => savePicture(quilt, name).catch(showError)}>
                Save {whose} quilt
              </Button>
            </div>
          );
        })}
      </div>
    </div>
  );
}
