import { classes } from "../../../shell";
import { DieIcon } from "../art";
import { type RaceProps, ROLL } from "../types";
import { MarkBadge } from "./marks";

/** Each roll lies at a new angle, so that a second 4 looks new even with animations off. */
const TILTS = [-10, 8, -4, 13, -14, 3];

export function Die({ table }: { table: RaceProps }) {
  const { view, pending, steps } = table;
  const inTheAir = view.phase === "rolling" || pending.includes(ROLL);
  const face = inTheAir ? null : view.die;
  const tumbles = steps.some((step) => step.actor === "chance");
  return (
    <span
      key={inTheAir ? "rolling" : view.rolls}
      class={classes("race-die", inTheAir ? "shaking" : tumbles && "tumbling")}
      style={{ "--tilt": `${face === null ? 0 : TILTS[view.rolls % TILTS.length]}deg` }}
      data-face={face}
    >
      <DieIcon face={face} />
    </span>
  );
}

/** The die in the middle of the chart, which is itself the button. */
export function RollButton({ table }: { table: RaceProps }) {
  if (table.replay || table.over) return <Die table={table} />;
  // While spots are lit the button could hide one, so then the controls have it.
  const ready = table.moves.includes(ROLL) && !table.real_dice && table.view.sails.length === 0;
  return (
    <button
      type="button"
      class="race-roll"
      aria-disabled={!ready}
      aria-describedby="race-prompt"
      data-move={ready ? ROLL : undefined}
      onClick={() => ready && table.play(ROLL)}
    >
      <Die table={table} />
      <span class="race-roll-words">ROLL DICE</span>
      {ready && <MarkBadge marks={table.marks} move={ROLL} />}
    </button>
  );
}
