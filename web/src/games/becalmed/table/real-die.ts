import { type RaceProps, ROLL } from "../types";

export const FACES = [0, 1, 2, 3, 4, 5, 6];

/** The moves that enter this roll of a real die in one tap, if one is due. */
export function movesForFace({ moves, real_dice }: RaceProps, face: number): string[] | null {
  const die = `die ${face}`;
  if (moves.includes(die)) return [die];
  return real_dice && moves.includes(ROLL) ? [ROLL, die] : null;
}
