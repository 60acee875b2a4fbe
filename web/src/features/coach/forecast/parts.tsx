import { ButtonToken, Cat, GoalTile, Patch } from "../../../games/calico";
import type { Source } from "./sources";
import "./forecast.css";

/** The points that fill a meter. It is the same for every source and turn, so that they compare. */
const FULL_METER = 22;

export function Art({ art: { goal, cat, button } }: Source) {
  if (goal) return <GoalTile goal={goal} />;
  if (cat) return <Cat name={cat} />;
  return button ? <ButtonToken colour={button} /> : <Patch patch={undefined} />;
}

export function Meter({ held, points = held }: Source) {
  const share = (part: number) => ({ width: `${(100 * part) / Math.max(FULL_METER, points)}%` });
  return (
    <span class="forecast-meter">
      <span class="to-come" style={share(points)} />
      <span class="held" style={share(held)} />
    </span>
  );
}
