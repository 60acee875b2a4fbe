import type { ComponentChildren } from "preact";
import type { Mark } from "../../shell";
import { Piece } from "../art";
import { pathThrough } from "../chart/geometry";
import type { ChartSpot, Point, Sail } from "../types";
import { LANDINGS } from "../words";
import type { RaceProps } from "./Table";

const PLAIN_RING = 21;
const LARGE_RING = 27;
const TAG_LETTER_PIXELS = 7.4;

export interface Destination extends Point {
  readonly sail: Sail;
  readonly number: number;
  readonly spot: ChartSpot;
  readonly route: readonly ChartSpot[];
}

interface DestinationsProps {
  destinations: readonly Destination[];
  table: RaceProps;
  considered: string | null;
  scale: number;
  /** Drawn over the routes, and under their ends. */
  children: ComponentChildren;
}

const MARK_SIGNS = { best: "★", played: "played", worth: "" };

export function markText(marks: readonly Mark[], move: string): string {
  const own = marks.filter((mark) => mark.move === move);
  const words = own.flatMap((mark) => [MARK_SIGNS[mark.tone], mark.label ?? ""]);
  return [...new Set(words)].filter(Boolean).join(" ");
}

export const isBest = (marks: readonly Mark[], move: string) =>
  marks.some((mark) => mark.move === move && mark.tone === "best");

/** Drawn in pixels, whatever the zoom, with its foot at the origin. */
function Tag({ text }: { text: string }) {
  const width = 14 + TAG_LETTER_PIXELS * text.length;
  return (
    <>
      <rect x={-width / 2} y="-20" width={width} height="21" rx="10.5" />
      <text y="-5">{text}</text>
    </>
  );
}

/** Where the roll can take the yacht, each with its route. */
export function Destinations({
  destinations,
  table,
  considered,
  scale,
  children,
}: DestinationsProps) {
  const aimed = destinations.some(({ sail }) => sail.move === considered);
  const look = ({ move, astern }: Sail) =>
    [
      astern && "astern",
      isBest(table.marks, move) && "best",
      aimed && (move === considered ? "considered" : "ignored"),
    ]
      .filter(Boolean)
      .join(" ");
  const reveal = table.steps.length ? "after-the-roll" : "";

  return (
    <>
      <g key={`routes ${table.view.rolls}`} class={reveal}>
        {["edge", "glow"].map((layer) =>
          destinations.map(({ sail, route }) => (
            <path
              key={layer + sail.move}
              class={`race-route ${layer} ${look(sail)}`}
              d={pathThrough(route)}
            />
          )),
        )}
      </g>
      {children}
      <g key={`ends ${table.view.rolls}`} class={reveal}>
        {destinations.map(({ sail, spot, number }) => {
          const ring = sail.kind === "plain" ? PLAIN_RING : LARGE_RING;
          // A yacht that lies there already, in a calm, must stay in sight.
          const shared = table.view.yachts.some((yacht) => yacht.spot === spot.name);
          const note = sail.move === considered ? LANDINGS[sail.kind] : "";
          const text = [number, markText(table.marks, sail.move), note].filter(Boolean).join(" · ");
          return (
            <g
              key={sail.move}
              class={`race-destination ${look(sail)}`}
              transform={`translate(${spot.x} ${spot.y})`}
            >
              <circle class={shared ? "ring hollow" : "ring"} r={ring} data-sail={sail.move} />
              {!shared && <Piece symbol={spot.symbol} ink={spot.ink} />}
              <g class="race-tag" transform={`translate(0 ${3 - ring}) scale(${1 / scale})`}>
                <Tag text={text} />
              </g>
            </g>
          );
        })}
      </g>
    </>
  );
}
