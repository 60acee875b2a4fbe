import { capitalised, counted, type Position } from "../../shell";
import { YachtIcon } from "./art";
import { FINISH, type Race } from "./types";
import "./sheets.css";

/** How long it took. Who won is the shell's to say. */
function summary({ view, winners }: Position<Race>): string {
  const rounds = counted(view.round, "round");
  if (view.yachts.every(({ spot }) => spot !== FINISH)) return `Nobody was home after ${rounds}.`;
  if (winners.length === 1) return `The race took ${rounds}.`;
  return `The race took ${rounds}. The last round is always played out, so several can finish together.`;
}

export function Result(position: Position<Race>) {
  const { view, seats } = position;
  const placed = [...view.yachts].sort((a, b) => a.to_go - b.to_go);
  return (
    <div class="stack">
      <table class="race-sheet">
        <thead>
          <tr>
            <th scope="col">Yacht</th>
            <th scope="col">Skipper</th>
            <th scope="col">Finish</th>
          </tr>
        </thead>
        <tbody>
          {placed.map(({ colour, seat, spot, to_go }) => (
            <tr key={colour} class={spot === FINISH ? "home" : undefined}>
              <th scope="row">
                <YachtIcon colour={colour} /> {capitalised(colour)}
              </th>
              <td>
                <bdi>{seats[seat]?.name}</bdi>
              </td>
              <td>{spot === FINISH ? "Home" : `${to_go} short`}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">{summary(position)}</p>
    </div>
  );
}
