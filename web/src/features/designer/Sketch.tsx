import {
  type Draft,
  distance,
  Piece,
  type Point,
  pathThrough,
  roleOf,
  type Spot,
} from "../../games/becalmed";
import { listed } from "../../shell";
import { SPECIAL_NAMES } from "./tools";

/** A leg this long has room for an arrow between its spots. */
const ARROW_ROOM = 36;

function lookOf(draft: Draft, spot: Spot) {
  const { lanes, isStart, isBerth } = roleOf(draft, spot.name);
  const plain = lanes.length > 1 ? "crossing" : (lanes[0] ?? "channel");
  const end = isStart ? "start" : isBerth && "berth";
  return {
    symbol: `spot-${spot.special ?? (end || plain)}`,
    ink: lanes.length === 1 ? `yacht-${lanes[0]}` : "chart-channel",
  };
}

export function describe(draft: Draft, spot: Spot): string {
  const { lanes, isStart, isBerth } = roleOf(draft, spot.name);
  const facts = [
    lanes.length ? `on ${listed(lanes)}` : "in a channel",
    isStart && "start",
    isBerth && "berth",
    spot.special && SPECIAL_NAMES[spot.special].toLowerCase(),
  ];
  return `${spot.name}, ${facts.filter(Boolean).join(", ")}`;
}

/** A small arrowhead halfway along each leg, since a draft has no coasts to say which way is ahead. */
function arrows(points: readonly Point[]): string {
  const heads = points.slice(1).map((to, index) => {
    const from = points[index] ?? to;
    const length = distance(from, to);
    if (length < ARROW_ROOM) return "";
    const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
    const point = (along: number, aside: number) => ({
      x: (from.x + to.x) / 2 + dx * along - dy * aside,
      y: (from.y + to.y) / 2 + dy * along + dx * aside,
    });
    return `${pathThrough([point(-4, -7), point(7, 0), point(-4, 7)])}z`;
  });
  return heads.join("");
}

/** The draft's lanes and spots, in the chart's own art. */
export function Sketch({ draft }: { draft: Draft }) {
  const spots = new Map(draft.spots.map((spot) => [spot.name, spot]));
  return (
    <>
      {draft.paths.map(({ colour, spots: names }, index) => {
        const points = names.flatMap((name) => spots.get(name) ?? []);
        const ink = colour ? `yacht-${colour}` : "chart-channel";
        return (
          <g key={colour ?? index} class={ink}>
            <path class={`chart-lane ${ink}`} d={pathThrough(points)} />
            <path fill="currentColor" d={arrows(points)} />
          </g>
        );
      })}
      {draft.spots.map((spot) => (
        <g key={spot.name} data-spot={spot.name}>
          <Piece {...lookOf(draft, spot)} x={spot.x} y={spot.y} size={spot.special ? 0.85 : 1} />
        </g>
      ))}
    </>
  );
}
