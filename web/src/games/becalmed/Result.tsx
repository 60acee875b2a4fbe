import { counted, type ResultProps, Standings } from "../../shell";
import { YachtIcon } from "./art";
import { FINISH, type Race, type Yacht } from "./types";
import "./result.css";

/** How it was won. Who won is the shell's to say. */
function verdict({ view, winners }: ResultProps<Race>): string {
  const turns = counted(view.round, "turn");
  if (view.yachts.every(({ spot }) => spot !== FINISH)) return `Nobody was home after ${turns}.`;
  return winners.length === 1 ? `Home in ${turns}.` : `Home together, in ${turns}.`;
}

/** A yacht that sails its race again, in a straight line. */
function Passage({ yacht, progress }: { yacht: Yacht; progress: number }) {
  const { colour, distance, to_go } = yacht;
  const sailed = (distance - to_go) * progress;
  const left = Math.ceil(distance - sailed);
  return (
    <div class="passage" style={{ "--sailed": Math.max(0, sailed / distance) }}>
      <span class={`passage-sea yacht-${colour}`}>
        <YachtIcon colour={colour} />
      </span>
      <span class="visually-hidden">{colour}: </span>
      <b>{left ? `${left} to go` : "Home"}</b>
    </div>
  );
}

export function Result(result: ResultProps<Race>) {
  const { view, progress, children } = result;
  const placed = [...view.yachts].sort((one, other) => one.to_go - other.to_go);
  const rows = [...new Set(placed.map(({ seat }) => seat))].map((seat) => ({
    seat,
    track: placed
      .filter((yacht) => yacht.seat === seat)
      .map((yacht) => <Passage key={yacht.colour} {...{ yacht, progress }} />),
  }));
  return (
    <>
      <p class="verdict">{verdict(result)}</p>
      <div class="stack">
        <Standings {...{ result, rows }} />
        {children}
      </div>
    </>
  );
}
