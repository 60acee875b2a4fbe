import { Piece, YachtPiece } from "../art";
import { pathThrough } from "../chart/geometry";
import { Water } from "../chart/Water";
import type { Colour } from "../types";

const STEP = 44;
const WIDTH = 440;
const LANE_Y = 62;

interface FigureProps {
  caption: string;
  /** The look of each spot along one red lane, from the left. */
  spots: string;
  /** Places along the lane, counted from 0. */
  yachts: Partial<Record<Colour, number>>;
  lit?: readonly number[];
  barred?: readonly number[];
  die?: number;
  /** Where a green lane crosses. The spot one step down it is lit. */
  crossing?: number;
}

/** A stretch of lane, to illustrate a rule. */
export function Figure({
  caption,
  spots,
  yachts,
  lit = [],
  barred = [],
  die,
  crossing,
}: FigureProps) {
  const at = (place: number) => ({ x: 96 + place * STEP, y: LANE_Y });
  const looks = spots.split(" ");
  const lane = looks.map((look, place) => ({ look, ...at(place) }));
  const [up, down] =
    crossing === undefined
      ? []
      : [-1, 1].map((side) => ({ x: at(crossing).x + 20 * side, y: LANE_Y + 38 * side }));
  const height = down ? 126 : 96;
  const rings = [...lit.map(at), ...(down ? [down] : [])];

  return (
    <figure class="race-figure race-board">
      <svg class="sea-chart" viewBox={`0 0 ${WIDTH} ${height}`} aria-hidden="true">
        <Water area={{ x: 0, y: 0, width: WIDTH, height }} />
        {up && down && <path class="chart-lane yacht-green" d={pathThrough([up, down])} />}
        <path class="chart-lane yacht-red" d={pathThrough(lane)} />
        <g class="race-destination">
          {rings.map(({ x, y }) => (
            <circle key={x} class="ring" cx={x} cy={y} r={y === LANE_Y ? 24 : 18} />
          ))}
        </g>
        {[up, down].map(
          (spot) => spot && <Piece key={spot.x} symbol="spot-green" ink="yacht-green" {...spot} />,
        )}
        {lane.map(({ look, x, y }) => (
          <Piece key={x} symbol={`spot-${look}`} ink="yacht-red" x={x} y={y} />
        ))}
        {barred.map(at).map(({ x, y }) => (
          <path key={x} class="race-barred" d={`M${x - 13} ${y - 13}l26 26m0-26-26 26`} />
        ))}
        {(["red", "green"] as const).map((colour) => {
          const place = yachts[colour];
          return (
            place !== undefined && (
              <YachtPiece key={colour} colour={colour} size={0.85} {...at(place)} />
            )
          );
        })}
        {looks[yachts.green ?? -1] === "white" && (
          <Piece symbol="spot-white" x={at(yachts.green ?? 0).x + 19} y={LANE_Y - 31} size={0.6} />
        )}
        {die !== undefined && <Piece symbol={`die-${die}`} x={38} y={LANE_Y - 12} size={0.75} />}
      </svg>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
