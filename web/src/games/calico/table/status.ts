/** The two lines under the quilt: what is happening, and what to do about it. */

import { counted, isolated, listed, type TableProps } from "../../../shell";
import { openSpaces, type View } from "../catalogue";
import { readMove } from "../moves";
import { goalSummary, outcome, spoken, tokenName } from "../words";
import type { Draft } from "./Draft";
import type { Turn } from "./turn";

export type Status = readonly [main: string, more: string];

export function draftStatus({ goals, space, latest }: Draft, myTurn: boolean): Status {
  const more = latest ? `${goalSummary(latest)}.` : "Each scores for the six patches round it.";
  if (space && goals.includes(null)) return ["Choose a goal for the pinned space.", more];
  if (space) return ["Swap in a goal for the pinned space.", more];
  return [myTurn ? "Confirm, or pick a space to change it." : "Ready for your turn.", more];
}

function latestMove({ view, previous, steps, seats }: TableProps<View>): string {
  const step = steps.find(({ actor }) => typeof actor === "number");
  if (typeof step?.actor !== "number") return "";
  const name = isolated(seats[step.actor]?.name);
  const move = readMove(step.move);
  const taken = move.verb === "take" && previous?.market[move.slot];
  if (taken) return `${name} took ${spoken(taken)}.`;
  if (move.verb !== "place") return "";
  const tokens = view.players[step.actor]?.quilt.tokens.filter(({ cell }) => cell === move.cell);
  const patch = spoken(move.patch);
  return tokens?.length
    ? `${name} sewed ${patch}, for ${listed(tokens.map(tokenName))}.`
    : `${name} sewed ${patch}.`;
}

export function turnStatus(props: TableProps<View>, turn: Turn): Status {
  const { view, seats, over, pending } = props;
  const quilt = view.players[view.turn]?.quilt;
  if (over) return [seats.length > 1 ? "The quilts are finished." : "The quilt is finished.", ""];
  if (pending.length > 0 || !quilt) return ["One moment…", ""];
  if (turn.canTake || turn.held) {
    const confirm = turn.last ? "Confirm to finish your quilt." : "Take a patch to confirm.";
    const next = props.hold ? "Check your move, or change it." : confirm;
    const queue =
      seats.length === 1 && !turn.last ? "The older of the other two is discarded." : "";
    if (!turn.held) return ["Take a patch from the market.", queue];
    const more = outcome(quilt, view.previews[turn.held]) || (props.hold ? "" : queue);
    return [next, more || "Until then you can change your mind."];
  }
  if (turn.patch) {
    const patch = spoken(turn.patch);
    const main = turn.hasty ? `First choose a space for ${patch}.` : `Choose a space for ${patch}.`;
    const left = `${counted(openSpaces(quilt).length, "space")} left.`;
    return [main, seats.length > 1 ? `${latestMove(props)} ${left}` : left];
  }
  return [`${isolated(seats[view.turn]?.name)}’s turn.`, latestMove(props)];
}
