import { useLayoutEffect, useState } from "preact/hooks";
import { pointed, type TableProps } from "../../../shell";
import type { View } from "../catalogue";

/** Whose quilt is large: the one pointed at or picked, else one's own, else whoever is moving. */
export function useShown({ view, seat, steps, marks, replay, watched }: TableProps<View>) {
  const [picked, pick] = useState<number | null>(null);
  useLayoutEffect(() => pick(null), [marks[0]?.move]);
  useLayoutEffect(() => pick(watched?.seat ?? null), [seat, watched]);
  const mover = steps.find(({ actor }) => typeof actor === "number")?.actor;
  const followed = typeof mover === "number" && marks.length === 0 ? mover : view.turn;
  const usual = replay || seat === null ? followed : seat;
  return [pointed.value?.seat ?? picked ?? usual, pick] as const;
}
