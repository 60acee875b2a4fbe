/** A variation as the page holds it: the server's replies, one for each time that you moved. */

import type { Schemas } from "../../shell";

export type Reply = Schemas["Reply"];
export type Verdict = Schemas["Verdict"];

const hadChoice = ({ verdicts, original }: Reply) => verdicts.length > 0 || original !== null;

/** The line as it was before your last choice. A roll is none, and goes with the choice before. */
export function steppedBack(replies: readonly Reply[]): Reply[] {
  return replies.slice(0, Math.max(0, replies.map(hadChoice).lastIndexOf(true)));
}

/** The verdicts on your latest choices, and after the first, on the move that it stands in for. */
export function latestVerdicts(replies: readonly Reply[]): { own: Verdict[]; original?: Verdict } {
  const { verdicts: own = [], original } = replies.filter(hadChoice).pop() ?? {};
  const differs = original && original.decision.move !== own[0]?.decision.move;
  return differs ? { own, original } : { own };
}

export function costliest(verdicts: readonly Verdict[]): Verdict | undefined {
  return [...verdicts].sort((one, other) => other.decision.loss - one.decision.loss)[0];
}

/** The one with most to teach: your costliest move, or if none cost anything, the original. */
export function mostTelling(replies: readonly Reply[]): Verdict | undefined {
  const { own, original } = latestVerdicts(replies);
  const worst = costliest(own);
  const faultless = !worst || worst.decision.grade === "best";
  return faultless && original && original.decision.grade !== "best" ? original : worst;
}
