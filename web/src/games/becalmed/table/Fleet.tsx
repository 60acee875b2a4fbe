import { capitalised, classes, SeatBadge } from "../../../shell";
import { YachtIcon } from "../art";
import { FINISH, type RaceProps } from "../types";
import "./fleet.css";

export function Fleet({ table: { view, seats, setbacks, over } }: { table: RaceProps }) {
  return (
    <ul class="race-fleet" aria-label={`Yachts, turn ${view.round}`}>
      {view.yachts.map((yacht, order) => {
        const seat = seats[yacht.seat];
        const setback = setbacks.find(({ turn }) => turn?.[1] === order)?.setback;
        const trouble = !over && (yacht.condition === "free" ? setback : yacht.condition);
        return (
          <li key={yacht.colour} aria-current={yacht.colour === view.turn}>
            <YachtIcon colour={yacht.colour} />
            <div>
              <span class="race-skipper">
                <span class="visually-hidden">{capitalised(yacht.colour)}: </span>
                {seat && <SeatBadge seat={seat} />}
              </span>
              <span class={classes("race-progress", trouble && "troubled")}>
                <span class="race-distance">
                  {yacht.spot === FINISH ? "Home" : `${yacht.to_go} to go`}{" "}
                </span>
                {trouble && <strong>{trouble}</strong>}
              </span>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
