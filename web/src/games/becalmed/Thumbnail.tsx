import { YachtPiece } from "./art";
import type { Yacht } from "./types";

const [WIDTH, HEIGHT] = [200, 180];
const [START, FINISH] = [30, 170];
const SHORES = "M-5-5H18Q6 30 15 62T12 125T20 185H-5zM205-5H184Q196 35 186 70T190 130T182 185H205z";

/** How far each yacht has come. At this size a real course would be a tangle. */
export default function Thumbnail({ picture }: { picture: unknown }) {
  const yachts = picture as readonly Yacht[];
  const size = yachts.length > 2 ? 0.8 : 1.1;
  return (
    <svg class="sea-chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="xMidYMid slice">
      <rect class="chart-sea" width={WIDTH} height={HEIGHT} />
      <path class="chart-shallows" stroke-width="26" d={SHORES} />
      <path class="chart-land" d={SHORES} />
      {yachts.map(({ colour, distance, to_go }, lane) => {
        const x = START + (FINISH - START) * Math.max(0, 1 - to_go / distance);
        const y = 6 + ((HEIGHT - 24) * (lane + 0.9)) / yachts.length;
        return (
          <g key={colour} class={`yacht-${colour}`}>
            <g stroke="currentColor" stroke-width="5" stroke-linecap="round">
              <path d={`M${START - 12} ${y}H${x}`} />
              <path d={`M${FINISH + 12} ${y}H${x}`} stroke-dasharray="0 11" />
            </g>
            <YachtPiece {...{ colour, x, y, size }} />
          </g>
        );
      })}
    </svg>
  );
}
