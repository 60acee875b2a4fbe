import { useRef, useState } from "preact/hooks";
import { CELLS, cellNamed } from "../catalogue";

const SIZE = Math.sqrt(CELLS.length);
const ROWS = Array.from({ length: SIZE }, (_, row) => CELLS.slice(row * SIZE, (row + 1) * SIZE));
const HEXAGON = "m0-57.7 50 28.8v57.8l-50 28.8-50-28.8v-57.8z";
const STEPS: Record<string, readonly [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-SIZE, 0],
  End: [SIZE, 0],
};

function stepFrom(cell: string, [across, down]: readonly [number, number]): string {
  const at = CELLS.indexOf(cell);
  const within = (index: number) => Math.min(SIZE - 1, Math.max(0, index));
  return ROWS[within(Math.floor(at / SIZE) + down)]?.[within((at % SIZE) + across)] ?? cell;
}

interface QuiltGridProps {
  label: string;
  describe: (cell: string) => string;
  pickable: readonly string[];
  selected?: string | null;
  onPick: (cell: string) => void;
}

/** Goes inside a `Quilt`. Every cell has a name, arrow keys move about, and some can be picked. */
export function QuiltGrid({ label, describe, pickable, selected, onPick }: QuiltGridProps) {
  const grid = useRef<SVGGElement>(null);
  const [visited, setVisited] = useState<string>();
  const current = visited ?? pickable[0] ?? "b2";

  function onKeyDown(event: KeyboardEvent, cell: string) {
    const step = STEPS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (step)
      grid.current?.querySelector<SVGElement>(`[data-cell=${stepFrom(cell, step)}]`)?.focus();
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (pickable.includes(cell)) onPick(cell);
    event.preventDefault();
    event.stopPropagation(); // in a replay the arrows would also step through the game
  }

  return (
    <g ref={grid} class="calico-grid" role="grid" aria-label={label}>
      {ROWS.map((row) => (
        <g key={row[0]} role="row">
          {row.map((cell) => (
            <path
              key={cell}
              d={`M${cellNamed(cell).x} ${cellNamed(cell).y}${HEXAGON}`}
              role="gridcell"
              aria-label={describe(cell)}
              aria-selected={pickable.includes(cell) ? cell === selected : undefined}
              data-cell={cell}
              // SVG attributes are case-sensitive, so this is not `tabIndex`.
              tabindex={cell === current ? 0 : -1}
              onFocus={() => setVisited(cell)}
              onClick={() => pickable.includes(cell) && onPick(cell)}
              onKeyDown={(event) => onKeyDown(event, cell)}
            />
          ))}
        </g>
      ))}
    </g>
  );
}
