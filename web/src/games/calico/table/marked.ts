/** What a coach's marks come to on the table. */

import type { Mark } from "../../../shell";
import { GOAL_SPACES } from "../catalogue";
import { readMove } from "../moves";

/** A patch or a goal that a marked move would put on the quilt. */
export interface Piece {
  readonly mark: Mark;
  readonly cell: string;
  readonly patch?: string;
  readonly goal?: string;
  /** Whether a better move has another piece on the same space. */
  readonly inset?: boolean;
}

function piecesOf(mark: Mark): Piece[] {
  const move = readMove(mark.move);
  if (move.verb === "place") return [{ mark, ...move }];
  if (move.verb !== "goals") return [];
  return GOAL_SPACES.map((cell, at) => ({ mark, cell, goal: move.goals[at] }));
}

export function markedPieces(marks: readonly Mark[]): Piece[] {
  const toned = (tone: Mark["tone"]) => marks.filter((m) => m.tone === tone).flatMap(piecesOf);
  const best = toned("best");
  const played = toned("played").flatMap((piece) => {
    const better = best.find(({ cell }) => cell === piece.cell);
    const same = better && better.patch === piece.patch && better.goal === piece.goal;
    return same ? [] : { ...piece, inset: Boolean(better) };
  });
  return [...best, ...played];
}

/** The best of the priced drafts that have these goals on their spaces. */
export function bestDraft(marks: readonly Mark[], goals: readonly (string | null)[]) {
  const fits = (mark: Mark) =>
    mark.tone === "worth" && piecesOf(mark).every(({ goal }, at) => (goals[at] ?? goal) === goal);
  return marks.filter(fits).sort((one, other) => (other.weight ?? 0) - (one.weight ?? 0))[0];
}
