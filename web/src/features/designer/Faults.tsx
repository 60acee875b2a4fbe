import type { Draft } from "../../games/becalmed";
import type { Problem } from "./requests";

const RING = 21;

interface FaultsProps {
  draft: Draft;
  errors: readonly Problem[];
  scale: number;
}

/** A ring around each spot at fault, with its errors' numbers. Zooming out does not shrink it. */
export function Faults({ draft, errors, scale }: FaultsProps) {
  const numbers = new Map<string | null, number[]>();
  for (const [index, { spot }] of errors.entries()) {
    numbers.set(spot, [...(numbers.get(spot) ?? []), index + 1]);
  }
  const faulty = draft.spots.filter(({ name }) => numbers.has(name));
  return (
    <>
      {faulty.map(({ name, x, y }) => (
        <g
          key={name}
          class="designer-fault"
          transform={`translate(${x} ${y}) scale(${Math.max(1, 1 / scale)})`}
        >
          <circle r={RING} />
          <text y={-RING - 5}>{numbers.get(name)?.join(", ")}</text>
        </g>
      ))}
    </>
  );
}
