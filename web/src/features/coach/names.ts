import type { Schemas } from "../../shell";

type Decision = Schemas["Decision"];

const unplaced = ({ name, place }: Decision["played"]) => name.replace(` on ${place}`, "");

/** What to call a decision's moves. Their spaces are named only while the board has them marked. */
export function moveNames({ played, better }: Decision, marked: boolean) {
  if (marked) return { played: played.name, better: better?.name };
  const [ours, theirs] = [unplaced(played), better ? unplaced(better) : undefined];
  return { played: ours, better: theirs === ours ? `${ours} elsewhere` : theirs };
}
