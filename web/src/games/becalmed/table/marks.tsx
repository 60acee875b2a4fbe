/** A coach's notes on moves: a hint's best, or what was played in a review. */

import type { Mark } from "../../../shell";

const STAR = "★";

/** Whichever hint is chosen is picked out, but only the best is starred. */
function signOf({ tone, label, rank = 1 }: Mark): string {
  return { best: rank === 1 ? STAR : "", played: label ? "" : "played", worth: "" }[tone];
}

export function markText(marks: readonly Mark[], move: string): string {
  const own = marks.filter((mark) => mark.move === move);
  const words = own.flatMap((mark) => [signOf(mark), mark.label ?? ""]);
  return [...new Set(words)].filter(Boolean).join(" ");
}

export const isAdvised = (marks: readonly Mark[], move: string) =>
  marks.some((mark) => mark.move === move && mark.tone === "best");

export function MarkBadge({ marks, move }: { marks: readonly Mark[]; move: string }) {
  const text = markText(marks, move);
  if (!text) return null;
  return (
    <span class="race-mark">
      {text.includes(STAR) && <span class="visually-hidden">Best: </span>}
      {text}
    </span>
  );
}
