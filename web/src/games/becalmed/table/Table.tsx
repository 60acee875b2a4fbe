import { useRef, useState } from "preact/hooks";
import { Await, useSize } from "../../../shell";
import { courseIn, useChart } from "../courses";
import { TUMBLE_MS } from "../timing";
import type { Chart, RaceProps } from "../types";
import { Board } from "./Board";
import { Controls } from "./Controls";
import { RollButton } from "./Die";
import { useForcedMoves, useSounds } from "./effects";
import { Fleet } from "./Fleet";
import { framingFor } from "./framing";
import { useFocusOnTurn, useShortcuts } from "./keyboard";
import "./table.css";

/** On a phone the die stays at the foot of the screen, under the thumb. */
const WIDEST_PHONE_PIXELS = 600;

export function Table(props: RaceProps) {
  return (
    <Await loaded={useChart(courseIn(props.options))}>
      {(chart) => <RaceTable chart={chart} table={props} />}
    </Await>
  );
}

function RaceTable({ chart, table }: { chart: Chart; table: RaceProps }) {
  const root = useRef<HTMLDivElement>(null);
  const sea = useRef<HTMLDivElement>(null);
  const size = useSize(sea);
  const framing = framingFor(chart, size);
  const dieIsOnChart = framing.whole && size.width > WIDEST_PHONE_PIXELS;
  /** The move whose route is picked out, under the pointer or the keyboard's focus. */
  const [considered, consider] = useState<string | null>(null);

  useSounds(table);
  useForcedMoves(table);
  useFocusOnTurn(root, table);
  useShortcuts(root, table);

  const pace = { "--tempo": table.tempo, "--tumble": `${TUMBLE_MS * table.tempo}ms` };
  return (
    <div ref={root} class="race" style={pace} data-ply={table.ply}>
      <Fleet table={table} />
      <div ref={sea} class="race-sea">
        {size.height > 0 && (
          <Board
            key={`${framing.upright} ${framing.whole}`}
            chart={chart}
            table={table}
            size={size}
            framing={framing}
            considered={considered}
            consider={consider}
          >
            {dieIsOnChart && <RollButton table={table} />}
          </Board>
        )}
      </div>
      <Controls table={table} chart={chart} hasDie={!dieIsOnChart} consider={consider} />
    </div>
  );
}
