import { capitalised, counted, type Position } from "../../shell";
import { YachtIcon } from "./art";
import { FINISH, type Race } from "./types";
import "./sheets.css";

function verdict({ view, winners, scores }: Position<Race>): string {
  const rounds = counted(view.round, "round");
  const needed = winners.map((seat) => scores[seat] ?? 0);
  if (needed.includes(0)) return `Nobody had won after ${rounds}, so the race is drawn.`;
  if (winners.length === 1) return `The race took ${rounds}.`;
  return `The race took ${rounds}. The last round is always completed, and all who get home in it share the win.`;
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
      <p class="muted">{verdict(position)}</p>
    </div>
  );
}
