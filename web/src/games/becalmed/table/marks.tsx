/** A coach's notes on moves: a hint's best, or what was played in a review. */

import type { Mark } from "../../../shell";

const SIGNS = { best: "★", played: "played", worth: "" };

export function markText(marks: readonly Mark[], move: string): string {
  const own = marks.filter((mark) => mark.move === move);
  const words = own.flatMap((mark) => [SIGNS[mark.tone], mark.label ?? ""]);
  return [...new Set(words)].filter(Boolean).join(" ");
}

export const isBest = (marks: readonly Mark[], move: string) =>
  marks.some((mark) => mark.move === move && mark.tone === "best");

export function MarkBadge({ marks, move }: { marks: readonly Mark[]; move: string }) {
  const text = markText(marks, move);
  if (!text) return null;
  return (
    <span class="race-mark">
      {isBest(marks, move) && <span class="visually-hidden">Best: </span>}
      {text}
    </span>
  );
}
