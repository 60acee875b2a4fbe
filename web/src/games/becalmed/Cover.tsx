import coast from "@art/becalmed/display/art/cover.coast";
import { Piece, YachtPiece } from "./art";
import { Land, Water } from "./chart/Water";

const SHEET = { x: 0, y: 0, width: 800, height: 400 };
const RED_LANE = "M205 198C270 198 290 300 360 300S450 135 530 135 570 212 608 212";
const GREEN_LANE = "M150 272C270 300 270 180 350 180S440 292 500 292 560 250 610 262";
const SPOTS = [
  ["start", "red", 205, 198],
  ["start", "green", 150, 272],
  ["green", "green", 212, 271],
  ["crossing", "", 274, 234],
  ["red", "red", 312, 280],
  ["orange", "", 364, 300],
  ["crossing", "", 429, 238],
  ["green", "green", 386, 190],
  ["red", "red", 464, 178],
  ["white", "", 524, 136],
  ["red", "red", 572, 172],
  ["purple", "", 492, 291],
  ["green", "green", 552, 272],
  ["berth", "red", 608, 212],
  ["berth", "green", 610, 262],
] as const;

/** The North Atlantic in miniature, for the home page. */
export function Cover() {
  return (
    <svg
      class="sea-chart chart-cover"
      viewBox="0 0 800 400"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <Water area={SHEET} />
      <Land land={[coast]} shallows={coast} />
      <Piece symbol="rose" x={712} y={268} size={0.9} />
      <Piece symbol="wood" x={95} y={150} size={1.3} />
      <Piece symbol="hills" x={90} y={220} size={1.3} />
      <path class="chart-lane yacht-red" d={RED_LANE} />
      <path class="chart-lane yacht-green" d={GREEN_LANE} />
      {SPOTS.map(([look, colour, x, y]) => (
        <Piece
          key={`${x} ${y}`}
          symbol={`spot-${look}`}
          ink={`yacht-${colour}`}
          x={x}
          y={y}
          size={1.25}
        />
      ))}
      <YachtPiece colour="green" x={328} y={182} size={1.6} />
      <YachtPiece colour="red" x={462} y={180} size={1.6} />
    </svg>
  );
}
