/** Where the roll can take the yacht. Routes go under the lanes, and their ends over the yachts. */

import { Piece } from "../art";
import type { Camera } from "../chart/camera";
import { pathThrough } from "../chart/geometry";
import type { ChartSpot, Point, RaceProps, Sail } from "../types";
import { LANDINGS } from "../words";
import { isAdvised, markText } from "./marks";
import { TAG_HEIGHT, tagWidth, withTags } from "./tags";

const PLAIN_RING = 21;
const LARGE_RING = 27;
/** A ring this thick shades all the chart but what it surrounds. */
const DUSK_WIDTH = 8000;
const YACHT_RADIUS = 24;
const YACHT_RISE = 16;

export interface Destination extends Point {
  readonly sail: Sail;
  readonly number: number;
  readonly spot: ChartSpot;
  readonly route: readonly ChartSpot[];
}

interface LitProps {
  destinations: readonly Destination[];
  table: RaceProps;
  considered: string | null;
}

const ringOf = (sail: Sail) => (sail.kind === "plain" ? PLAIN_RING : LARGE_RING);

const lookOf = ({ move, astern }: Sail, { marks }: RaceProps) =>
  `${astern ? "astern" : ""} ${isAdvised(marks, move) ? "best" : ""}`;

const entrance = ({ steps }: RaceProps) => (steps.length ? "after-the-roll" : "");

export function Routes({ destinations, table, considered }: LitProps) {
  const aimed = destinations.filter(({ sail }) => sail.move === considered);
  const rank = ({ sail }: Destination) => Number(isAdvised(table.marks, sail.move));
  const bestLast = [...destinations].sort((a, b) => rank(a) - rank(b));
  return (
    <g key={table.view.rolls} class={entrance(table)}>
      {["edge", "glow"].map((layer) =>
        (aimed.length ? aimed : bestLast).map(({ sail, route }) => (
          <path
            key={layer + sail.move}
            class={`race-route ${layer} ${lookOf(sail, table)}`}
            d={pathThrough(route)}
          />
        )),
      )}
    </g>
  );
}

function Tag({ at, text }: { at: Point; text: string }) {
  const width = tagWidth(text);
  return (
    <g class="race-tag" transform={`translate(${at.x} ${at.y})`}>
      <rect
        x={-width / 2}
        y={-TAG_HEIGHT / 2}
        width={width}
        height={TAG_HEIGHT}
        rx={TAG_HEIGHT / 2}
      />
      <text dy="0.35em">{text}</text>
    </g>
  );
}

export function LitSpots(props: LitProps & { yachts: readonly Point[]; camera: Camera }) {
  const { destinations, table, considered, yachts, camera } = props;
  const { scale } = camera;
  const inPixels = ({ x, y }: Point, radius: number) => ({
    x: x * scale,
    y: y * scale,
    radius: radius * scale,
  });
  const tagged = withTags(
    destinations.map(({ sail, spot, number }) => ({
      ...inPixels(spot, ringOf(sail)),
      sail,
      text: [number, markText(table.marks, sail.move)].filter(Boolean).join(" · "),
    })),
    yachts.map(({ x, y }) => inPixels({ x, y: y - YACHT_RISE }, YACHT_RADIUS)),
    inPixels(camera, 0),
    camera.size,
  );
  const aimed = tagged.find(({ sail }) => sail.move === considered);

  return (
    <g key={table.view.rolls} class={entrance(table)}>
      {destinations.map(({ sail, spot }) => {
        // A yacht that lies there already, in a calm, must stay in sight.
        const shared = table.view.yachts.some((yacht) => yacht.spot === spot.name);
        return (
          <g
            key={sail.move}
            class={`race-destination ${lookOf(sail, table)}`}
            transform={`translate(${spot.x} ${spot.y})`}
          >
            <circle
              class={shared ? "ring hollow" : "ring"}
              r={ringOf(sail)}
              data-sail={sail.move}
            />
            {!shared && <Piece symbol={spot.symbol} ink={spot.ink} />}
          </g>
        );
      })}
      {/* Tags keep their size at any zoom. */}
      <g transform={`scale(${1 / scale})`}>
        {tagged.map(
          ({ sail, tag, text }) =>
            sail !== aimed?.sail && <Tag key={sail.move} at={tag} text={text} />,
        )}
        {aimed && (
          <Tag
            at={{ x: aimed.x, y: aimed.y - aimed.radius - TAG_HEIGHT / 2 }}
            text={`${aimed.text} · ${LANDINGS[aimed.sail.kind]}`}
          />
        )}
      </g>
    </g>
  );
}

/** Round the spot that a line of the log or the review tells of. */
export function Beacon({ at }: { at: ChartSpot }) {
  return (
    <g class="race-beacon" transform={`translate(${at.x} ${at.y})`} data-spot={at.name}>
      <circle class="dusk" r={LARGE_RING + DUSK_WIDTH / 2} stroke-width={DUSK_WIDTH} />
      <circle r={LARGE_RING} />
    </g>
  );
}
