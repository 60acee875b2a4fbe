import type { Seat } from "../../shell";
import { figure } from "./figures";
import type { Decision, Review } from "./reviews";

const WIDTH = 288;
const HEIGHT = 120;
const LEFT = 34;
const MARGIN = 8;
const FOOT = 14;
const MOST_TURNS_NAMED = 6;

interface GraphProps {
  review: Review;
  seats: readonly Seat[];
  /** The seat whose line is drawn strongly, with its costliest decisions marked. */
  seat: number;
  ply: number;
  /** How many the whole review has, of which some may be still to come. */
  plies: number;
  /** What the values are. */
  scale: string;
  onSeek: (ply: number) => void;
}

/** The first decision of every fifth turn or so. */
function turnsToName({ decisions }: Review): Decision[] {
  const last = decisions[decisions.length - 1]?.turn ?? 0;
  const apart = 5 * Math.ceil(last / MOST_TURNS_NAMED / 5);
  return decisions.filter(
    ({ turn }, at) =>
      turn !== decisions[at - 1]?.turn && turn > 0 && (turn === 1 || turn % apart === 0),
  );
}

export function Graph({ review, seats, seat, ply, plies, scale, onSeek }: GraphProps) {
  const { expected, first_ply: first, unit } = review;
  const values = expected.flat();
  const [least, most] = unit === "chances" ? [-1, 1] : [Math.min(...values), Math.max(...values)];
  const x = (at: number) => LEFT + ((at - first) / (plies || 1)) * (WIDTH - LEFT - MARGIN);
  const y = (value: number) =>
    MARGIN + ((most - value) / (most - least || 1)) * (HEIGHT - 2 * MARGIN);
  const valueAt = (at: number, index: number) => expected[at - first]?.[index] ?? least;
  const line = (index: number) =>
    expected.map((_, step) => `${x(first + step)},${y(valueAt(first + step, index))}`).join(" ");

  const seekTo = (event: MouseEvent & { currentTarget: SVGSVGElement }) => {
    const box = event.currentTarget.getBoundingClientRect();
    const at = ((event.clientX - box.left) / box.width) * WIDTH;
    const distance = (each: { ply: number }) => Math.abs(x(each.ply) - at);
    const [nearest] = [...review.decisions].sort((a, b) => distance(a) - distance(b));
    if (nearest) onSeek(nearest.ply);
  };
  const [from, to] = [0, expected.length - 1].map((at) => figure(unit, valueAt(first + at, seat)));

  return (
    <figure class="coach-graph">
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the replay's own controls step by keyboard */}
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT + FOOT}`}
        role="img"
        aria-label={`${scale} for ${seats[seat]?.name}: from ${from} to ${to}`}
        onClick={seekTo}
      >
        {[least, (least + most) / 2, most].map((value) => (
          <g key={value}>
            <line class="rule" x1={LEFT} x2={WIDTH - MARGIN} y1={y(value)} y2={y(value)} />
            <text x={LEFT - 4} y={y(value) + 4}>
              {figure(unit, value)}
            </text>
          </g>
        ))}
        {turnsToName(review).map((each) => (
          <text key={each.turn} class="turn" x={x(each.ply)} y={HEIGHT + FOOT - 4}>
            {each.turn}
          </text>
        ))}
        {ply >= first && <line class="now" x1={x(ply)} x2={x(ply)} y1={0} y2={HEIGHT} />}
        {seats.map(({ index }) => index !== seat && <polyline key={index} points={line(index)} />)}
        <polyline class="own" points={line(seat)} />
        {review.accounts[seat]?.costliest.map((at) => (
          <circle key={at} cx={x(at)} cy={y(valueAt(at, seat))} r={4} />
        ))}
      </svg>
      <figcaption class="muted small">
        {scale}, turn by turn.{seats.length > 1 && " The dashed lines are the rivals’."}
      </figcaption>
    </figure>
  );
}
