import { capitalised, SeatBadge } from "../../../shell";
import { YachtIcon } from "../art";
import { FINISH, type RaceProps } from "../types";

export function Fleet({ table: { view, seats } }: { table: RaceProps }) {
  return (
    <ul class="race-fleet" aria-label={`Yachts, round ${view.round}`}>
      {view.yachts.map((yacht) => {
        const seat = seats[yacht.seat];
        return (
          <li key={yacht.colour} aria-current={yacht.colour === view.turn}>
            <YachtIcon colour={yacht.colour} />
            <span class="race-skipper">
              <span class="visually-hidden">{capitalised(yacht.colour)}: </span>
              {seat && <SeatBadge seat={seat} />}
            </span>
            <span class={`race-progress ${yacht.condition}`}>
              <span class="race-distance">
                {yacht.spot === FINISH ? "Home" : `${yacht.to_go} to go`}{" "}
              </span>
              {yacht.condition !== "free" && <strong>{yacht.condition}</strong>}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
