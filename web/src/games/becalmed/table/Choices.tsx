/** The buttons under the chart: one for each move. */

import type { ComponentChildren } from "preact";
import { Button, classes, listed } from "../../../shell";
import { DieIcon, SpotIcon } from "../art";
import { type Chart, FINISH, type RaceProps, type Sail } from "../types";
import { heading, LANDINGS } from "../words";
import { isAdvised, MarkBadge } from "./marks";
import { FACES, movesForFace } from "./real-die";

interface MoveButtonProps {
  table: RaceProps;
  move: string;
  kind?: "primary";
  children: ComponentChildren;
}

export function MoveButton({ table, move, kind, children }: MoveButtonProps) {
  return (
    <Button
      kind={kind}
      class={isAdvised(table.marks, move) ? "race-choice best" : "race-choice"}
      aria-describedby="race-prompt"
      data-move={move}
      onClick={() => table.play(move)}
    >
      {children}
      <MarkBadge marks={table.marks} move={move} />
    </Button>
  );
}

interface SailButtonProps {
  table: RaceProps;
  chart: Chart;
  sail: Sail;
  number: number;
  consider: (move: string | null) => void;
}

export function SailButton({ table, chart, sail, number, consider }: SailButtonProps) {
  const spot = chart.spots.find(({ name }) => name === sail.route[sail.route.length - 1]);
  const where = spot?.lanes.length ? `on ${listed(spot.lanes)}` : "in a channel";
  return (
    <Button
      class={classes(
        "race-sail",
        sail.astern && "astern",
        isAdvised(table.marks, sail.move) && "best",
      )}
      aria-describedby={number === 1 ? "race-prompt" : undefined}
      data-move={sail.move}
      onClick={() => {
        consider(null);
        table.play(sail.move);
      }}
      onPointerMove={() => consider(sail.move)}
      onPointerLeave={() => consider(null)}
      onKeyUp={({ key }) => key === "Tab" && consider(sail.move)}
      onBlur={() => consider(null)}
    >
      <span class="race-number">{number}</span>
      {spot && <SpotIcon symbol={spot.symbol} ink={spot.ink} />}
      <span class="race-sail-words">
        <span>
          <span class={sail.spot === FINISH ? undefined : "race-heading"}>{heading(sail)}</span>
          {sail.spot !== FINISH && (
            <>
              <span class="visually-hidden">{` ${where}`}</span>
              <span class="race-heading">, </span>
              <span class="race-to-go">{sail.to_go} to go</span>
            </>
          )}
        </span>
        <span class={`race-landing ${sail.kind}`}>{LANDINGS[sail.kind]}</span>
      </span>
      <MarkBadge marks={table.marks} move={sail.move} />
    </Button>
  );
}

export function RealDie({ table }: { table: RaceProps }) {
  return (
    <div class="race-faces" role="group" aria-label="What your die shows">
      {FACES.map((face) => (
        <Button
          key={face}
          kind="quiet"
          aria-label={`Rolled ${face}`}
          data-move={`die ${face}`}
          onClick={() => table.play(...(movesForFace(table, face) ?? []))}
        >
          <DieIcon face={face} />
        </Button>
      ))}
    </div>
  );
}
