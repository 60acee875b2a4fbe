import type { ComponentChildren } from "preact";
import type { ResultProps } from "../contract";
import { classes } from "../ui/controls";
import { Icon } from "../ui/icons";
import { counted } from "../words";
import "./standings.css";

interface Row {
  readonly seat: number;
  readonly art?: ComponentChildren;
  /** Goes under the name, and shows how the seat got its result. */
  readonly track: ComponentChildren;
  readonly total?: number;
}

/** Every seat's result and its games won. Give the rows best first; winners go above them all. */
export function Standings({ result, rows }: { result: ResultProps; rows: readonly Row[] }) {
  const { seats, winners, wins, progress } = result;
  const won = ({ seat }: Row) => seats.length > 1 && winners.includes(seat);
  const ranked = [...rows.filter(won), ...rows.filter((row) => !won(row))];
  return (
    <ol class="standings" aria-label="Standings">
      {ranked.map((row) => {
        const crowned = won(row) && progress === 1;
        return (
          <li key={row.seat} class={classes(crowned && "winner")}>
            {row.art && <span class="standing-art">{row.art}</span>}
            <div class="standing-story">
              <p>
                <bdi>{seats[row.seat]?.name}</bdi>
                {crowned && <Icon name="trophy" />}
                {wins && <span class="tally">{counted(wins[row.seat] ?? 0, "win")}</span>}
              </p>
              {row.track}
            </div>
            {row.total !== undefined && <b class="standing-total">{row.total}</b>}
          </li>
        );
      })}
    </ol>
  );
}
