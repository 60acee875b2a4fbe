import { Piece, YachtPiece } from "./art";

const SHORE = "M-20-20H46Q30 20 48 52T34 120T44 220H-20z";
const RED_LANE = "M72 52 110 62 148 80 186 102 224 124 262 142 302 152 344 154 420 146";
const GREEN_LANE = "M72 152 110 142 148 124 186 102 224 80 262 62 302 52 344 50 420 58";
const SPOTS = [
  ["orange", 110, 62],
  ["red", 148, 80],
  ["crossing", 186, 102],
  ["red", 224, 124],
  ["red", 302, 152],
  ["purple", 344, 154],
  ["red", 386, 150],
  ["green", 110, 142],
  ["green", 224, 80],
  ["white", 262, 62],
  ["green", 302, 52],
  ["green", 344, 50],
  ["green", 386, 54],
] as const;

/** A corner of a chart, for the home page. */
export function Cover() {
  return (
    <svg
      class="sea-chart chart-cover"
      viewBox="0 0 400 200"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <rect class="chart-sea" width="400" height="200" />
      <rect fill="url(#becalmed-swell)" width="400" height="200" />
      <path class="chart-shallows" stroke-width="70" d={SHORE} />
      <path class="chart-shallows" stroke-width="28" d={SHORE} />
      <path class="chart-shore" d={SHORE} />
      <path class="chart-land" d={SHORE} />
      <path class="chart-pier" d="M72 52H36M72 152H26" />
      <Piece symbol="lighthouse" x={18} y={100} />
      <Piece symbol="rose" x={352} y={104} size={0.62} />
      <path class="chart-lane yacht-red" d={RED_LANE} />
      <path class="chart-lane yacht-green" d={GREEN_LANE} />
      <Piece symbol="spot-start" ink="yacht-red" x={72} y={52} />
      <Piece symbol="spot-start" ink="yacht-green" x={72} y={152} />
      {SPOTS.map(([look, x, y]) => (
        <Piece key={`${x} ${y}`} symbol={`spot-${look}`} ink={`yacht-${look}`} x={x} y={y} />
      ))}
      <YachtPiece colour="green" x={146} y={130} />
      <YachtPiece colour="red" x={260} y={146} />
    </svg>
  );
}
