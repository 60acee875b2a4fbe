import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  ARROWS,
  centreOf,
  type Draft,
  type Drag,
  distance,
  fittingScale,
  frameAround,
  nearest,
  type Point,
  type Rect,
  type Shot,
  type Size,
  type Spot,
  spotNamed,
  useCamera,
  Viewport,
  Water,
} from "../../games/becalmed";
import { announce, IconButton, stored, useSize } from "../../shell";
import { changed } from "./edits";
import { Faults } from "./Faults";
import type { History } from "./history";
import type { Problem } from "./requests";
import { describe, Sketch } from "./Sketch";
import { eraser, type Tool } from "./tools";

const SNAP = 5;
const CURSOR_STEP = 20;
const SPOT_RADIUS = 14;
const REACH_PIXELS = 22;
/** A pen reaches less far, or it could not lay a spot beside the last when zoomed out. */
const PEN_REACH = 18;
const MARGIN = 60;
const ROOM_TO_GROW = 2500;
/** A traced photograph is laid out at about the size of the Atlantic. */
const PHOTO: Rect = { x: -800, y: -600, width: 1600, height: 1200 };
const ORIGIN = { x: 0, y: 0 };

/** Where the window was left, and on which draft. */
const lastView = stored<(Shot & { id: string }) | null>("designer.view", null);

const snapped = ({ x, y }: Point) => ({
  x: Math.round(x / SNAP) * SNAP,
  y: Math.round(y / SNAP) * SNAP,
});

function overview(draft: Draft, photo: string | null, size: Size): Shot {
  const drawn = frameAround(draft.spots.length ? draft.spots : [ORIGIN], MARGIN);
  const frame = photo ? PHOTO : drawn;
  return { ...centreOf(frame), scale: Math.min(1, fittingScale(frame, size)) };
}

/** Where the window opens, and how far it can go. Drawing changes neither, or the chart would jump. */
function framing(draft: Draft, opening: Shot) {
  const furthest = Math.max(0, ...draft.spots.map((spot) => distance(spot, opening)));
  return { opening, bounds: frameAround([opening], furthest + ROOM_TO_GROW) };
}

interface DrawingBoardProps {
  history: History;
  tool: Tool;
  errors: readonly Problem[];
  photo: string | null;
  /** A spot to bring into sight, each time that this changes. */
  sought: Point | null;
}

export function DrawingBoard(props: DrawingBoardProps) {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const { history, photo, sought } = props;
  useLayoutEffect(() => {
    if (sought) frame.current?.scrollIntoView({ block: "nearest" });
  }, [sought]);
  return (
    <div ref={frame} class="designer-sea">
      {size.height > 0 && <Canvas key={`${history.draft.id} ${photo}`} {...props} size={size} />}
    </div>
  );
}

function Canvas(props: DrawingBoardProps & { size: Size }) {
  const { history, tool, errors, photo, sought, size } = props;
  const { draft, selected, change } = history;
  const [{ opening, bounds }, setFraming] = useState(() => {
    const last = lastView.peek();
    return framing(draft, !photo && last?.id === draft.id ? last : overview(draft, photo, size));
  });
  const camera = useCamera(size, bounds, opening);
  const [cursor, setCursor] = useState<Point>(() => snapped(opening));
  const sketch = useMemo(() => <Sketch draft={draft} />, [draft]);
  const inHand = spotNamed(draft, selected);
  const { x, y, scale } = camera;
  useEffect(() => {
    lastView.value = { id: draft.id, x, y, scale };
  }, [x, y, scale]);

  const reveal = (point: Point) => camera.reveal(frameAround([point], MARGIN / 2));
  useLayoutEffect(() => {
    if (inHand) setCursor({ x: inHand.x, y: inHand.y });
  }, [inHand]);
  const found = useRef(sought);
  useLayoutEffect(() => {
    if (sought && sought !== found.current) reveal(sought);
  }, [sought]);

  const reach = Math.max(SPOT_RADIUS, REACH_PIXELS / camera.scale);
  const tap = (at: Point, within: number, using = tool) =>
    change((workspace) =>
      using.tap(workspace, snapped(at), nearest(workspace.draft.spots, at, within)),
    );
  const move = ({ name }: Spot, to: Point, run: unknown) =>
    change(
      (workspace) => ({ draft: changed(workspace.draft, name, snapped(to)), selected: name }),
      run,
    );

  function grab(at: Point): Drag | undefined {
    const spot = nearest(draft.spots, at, reach);
    return spot && ((to) => move(spot, to, at));
  }

  function goTo(point: Point) {
    const spot = nearest(draft.spots, point, SPOT_RADIUS);
    setCursor(point);
    reveal(point);
    announce(spot ? describe(draft, spot) : `Sea, ${point.x} east, ${point.y} south`);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const under = nearest(draft.spots, cursor, SPOT_RADIUS);
    const arrow = ARROWS[event.key];
    const onward = { n: 1, p: -1 }[event.key.toLowerCase()];
    if (arrow) {
      const to = { x: cursor.x + arrow.x * CURSOR_STEP, y: cursor.y + arrow.y * CURSOR_STEP };
      if (event.shiftKey && under) {
        move(under, to, under.name);
        reveal(to);
      } else goTo(to);
    } else if (onward) {
      const place = under ? draft.spots.indexOf(under) + onward : 0;
      const spot = draft.spots[(place + draft.spots.length) % draft.spots.length];
      if (spot) goTo({ x: spot.x, y: spot.y });
    } else if (event.key === "Enter" || event.key === " ") tap(cursor, SPOT_RADIUS);
    else if (event.key === "Delete" || event.key === "Backspace") tap(cursor, SPOT_RADIUS, eraser);
    else return;
    event.preventDefault();
  }

  const showAll = () => {
    setFraming(framing(draft, overview(draft, photo, size)));
    camera.reset();
  };
  return (
    <Viewport
      camera={camera}
      label="Drawing board. Arrow keys move the cursor, and Enter uses the tool there."
      onTap={(at) => tap(at, tool.addsSpots ? PEN_REACH : reach)}
      grab={grab}
      onKeyDown={onKeyDown}
      extra={<IconButton icon="compass" label="Show the whole course" onClick={showAll} />}
    >
      <Water area={frameAround([camera], Math.max(size.width, size.height) / camera.scale)} />
      {photo && <image href={photo} {...PHOTO} opacity="0.7" />}
      {inHand && <circle class="designer-in-hand" cx={inHand.x} cy={inHand.y} r="21" />}
      {sketch}
      <Faults draft={draft} errors={errors} scale={scale} />
      <path
        class="designer-cursor"
        transform={`translate(${cursor.x} ${cursor.y})`}
        d="M-26 0h14M12 0h14M0-26v14M0 12v14"
      />
    </Viewport>
  );
}
