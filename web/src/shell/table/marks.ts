import { useMemo, useState } from "preact/hooks";
import type { Mark } from "../contract";
import { useTapsForgotten } from "./pointing";

export interface Marks {
  /** All that belong on the board now. */
  readonly current: readonly Mark[];
  readonly set: (owner: string, ply: number, marks: readonly Mark[]) => void;
}

/** Each panel's marks, tied to the ply that they were made for. */
export function useMarks(ply: number): Marks {
  const [owned, setOwned] = useState<Record<string, { ply: number; marks: readonly Mark[] }>>({});
  useTapsForgotten(ply);
  const set = useMemo<Marks["set"]>(
    () => (owner, at, marks) => setOwned((all) => ({ ...all, [owner]: { ply: at, marks } })),
    [],
  );
  const current = useMemo(
    () => Object.values(owned).flatMap((entry) => (entry.ply === ply ? entry.marks : [])),
    [owned, ply],
  );
  return { current, set };
}
