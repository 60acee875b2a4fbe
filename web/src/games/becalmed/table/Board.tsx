import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { capitalised, IconButton, pointed } from "../../../shell";
import { keptTo, useCamera } from "../chart/camera";
import { centreOf, clamp, frameAround, nearest, type Size, turnedUpright } from "../chart/geometry";
import { Lanes, Sea } from "../chart/Sea";
import { Viewport } from "../chart/Viewport";
import { motionTime } from "../timing";
import {
  type Chart,
  type ChartSpot,
  type Colour,
  FINISH,
  type Point,
  type Race,
  type RaceProps,
} from "../types";
import { progress } from "../words";
import { Beacon, LitSpots, Routes } from "./Destinations";
import type { Framing } from "./framing";
import { usePlacedYachts } from "./placement";
import { Yachts } from "./Yachts";

/** A tap this near a destination chooses it, so each is a target of over 44 pixels. */
const REACH_PIXELS = 28;
/** Room for a destination's ring and tag, or a yacht's mast. */
const MARGIN_PIXELS = 40;
/** The share of the window kept open on each side of a yacht that is being followed. */
const FOLLOWING_MARGIN = 0.3;
const DIE_INSET_PIXELS = 64;

interface BoardProps {
  chart: Chart;
  table: RaceProps;
  size: Size;
  framing: Framing;
  considered: string | null;
  consider: (move: string | null) => void;
  /** Goes in the middle of the chart. */
  children: ComponentChildren;
}

const winner = (race: Race) => race.yachts.find((yacht) => yacht.spot === FINISH)?.colour ?? null;

/** The yacht to keep in sight: the last to move, until it has stopped and ours is to play. */
function useFollowed({ view, steps, ply, moves, pending, tempo }: RaceProps): Colour | null {
  const [restedAt, setRestedAt] = useState(-1);
  const wait = motionTime(steps, view) * tempo;
  useEffect(() => {
    const timer = setTimeout(() => setRestedAt(ply), wait);
    return () => clearTimeout(timer);
  }, [ply, wait]);
  const ours = pending.length > 0 || (moves.length > 0 && restedAt === ply);
  if (view.phase === "over" && restedAt === ply) return winner(view);
  return ours || !view.last ? view.turn : view.last.yacht;
}

export function Board({ table, size, framing, considered, consider, ...props }: BoardProps) {
  const { upright } = framing;
  const { chart, spots, sea, lanes } = useMemo(() => {
    const chart = upright ? turnedUpright(props.chart) : props.chart;
    const spots = new Map(chart.spots.map((spot) => [spot.name, spot]));
    // Kept as they are drawn, so that a move or a pan redraws none of their hundreds of parts.
    const layer = { chart, upright };
    return { chart, spots, sea: <Sea {...layer} />, lanes: <Lanes {...layer} /> };
  }, [props.chart, upright]);
  const locate = (names: readonly string[]): ChartSpot[] =>
    names.flatMap((name) => spots.get(name) ?? []);

  const yachts = usePlacedYachts(table, chart, locate);
  const sails = table.pending.length ? [] : table.view.sails;
  const destinations = sails.flatMap((sail, index) => {
    const route = locate(sail.route);
    const spot = route[route.length - 1];
    return spot ? [{ x: spot.x, y: spot.y, spot, route, sail, number: index + 1 }] : [];
  });

  const followed = useFollowed(table);
  const subject = yachts.filter((placed) => placed.yacht.colour === followed);
  const [told] = locate([pointed.value?.place ?? ""]);
  const action: Point[] = told ? [told] : [...subject, ...destinations];
  const followingMargin = FOLLOWING_MARGIN * Math.min(size.width, size.height);
  const margin = destinations.length || framing.whole ? MARGIN_PIXELS : followingMargin;
  const scene = action.length ? frameAround(action, margin / framing.scale) : chart.waters;
  const opening = keptTo(chart.waters, size, { ...centreOf(scene), scale: framing.scale });
  const camera = useCamera(size, chart.frame, opening);
  useLayoutEffect(() => {
    if (camera.zoomed || !framing.whole) camera.reveal(scene, chart.waters);
  }, [scene.x, scene.y, scene.width, scene.height, size.width, size.height]);
  function reset() {
    camera.reset();
    if (!framing.whole) camera.reveal(scene, chart.waters);
  }

  const offered = destinations.filter(({ sail }) => table.moves.includes(sail.move));
  const moveAt = (point: Point | null) =>
    (point && nearest(offered, point, REACH_PIXELS / camera.scale)?.sail.move) ?? null;
  const lit = { destinations, table, considered };
  const die = camera.toWindow(chart.die);
  const fleet = table.view.yachts.map(
    (yacht) => `${capitalised(yacht.colour)}: ${progress(yacht)}.`,
  );

  return (
    <div class={considered ? "race-board aiming" : "race-board"}>
      <Viewport
        camera={camera}
        label={`Chart. ${fleet.join(" ")} Arrow keys pan.`}
        onHover={(point) => consider(moveAt(point))}
        onTap={(point) => {
          const move = moveAt(point);
          consider(null);
          if (move) table.play(move);
        }}
        extra={<IconButton icon="compass" label="Reset the chart" onClick={reset} />}
      >
        {sea}
        <Routes {...lit} />
        {lanes}
        <Yachts yachts={yachts} table={table} />
        <LitSpots {...lit} yachts={yachts} camera={camera} />
        {told && <Beacon key={told.name} at={told} />}
      </Viewport>
      <div
        class="race-middle"
        style={{
          left: `${clamp(die.x, DIE_INSET_PIXELS, size.width - DIE_INSET_PIXELS)}px`,
          top: `${clamp(die.y, DIE_INSET_PIXELS, size.height - DIE_INSET_PIXELS)}px`,
          "--chart-icon": `${clamp(56 * chart.die.size * camera.scale, 44, 80)}px`,
        }}
      >
        {props.children}
      </div>
    </div>
  );
}
