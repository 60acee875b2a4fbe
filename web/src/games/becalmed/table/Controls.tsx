import { capitalised, classes } from "../../../shell";
import { YachtIcon } from "../art";
import { SailsItselfSwitch } from "../Preferences";
import { type Chart, type RaceProps, ROLL, STAY } from "../types";
import { news, ownSetback, prompt, waitingFor } from "../words";
import { MoveButton, RealDie, SailButton } from "./Choices";
import { Die } from "./Die";
import { Key } from "./Key";
import { markText } from "./marks";
import { movesForFace } from "./real-die";

interface ControlsProps {
  table: RaceProps;
  chart: Chart;
  /** Whether the die is here, rather than in the middle of the chart. */
  hasDie: boolean;
  consider: (move: string | null) => void;
}

/** Marks on the two moves that have no spot, for when there is no button to carry them. */
function LooseMarks({ table: { marks, moves, real_dice } }: { table: RaceProps }) {
  const loose = [ROLL, STAY].filter(
    (move) => markText(marks, move) && (!moves.includes(move) || (move === ROLL && real_dice)),
  );
  return (
    <>
      {loose.map((move) => (
        <span key={move} class="tag">{`${capitalised(move)}: ${markText(marks, move)}`}</span>
      ))}
    </>
  );
}

function Status({ table, entersRolls }: { table: RaceProps; entersRolls: boolean }) {
  const { view, log, moves, pending, options, scores, over } = table;
  const others = log.filter((line) => line !== ownSetback(table));
  const neededHome = options.both_must_finish ? 2 : 1;
  const isLastRound = !over && scores.some((home) => home >= neededHome);
  const told = entersRolls && view.phase === "roll" ? "Roll your die, and enter it" : prompt(view);
  return (
    <>
      <p class="race-news">
        {news(view, others)} {isLastRound && <strong>This is the last round.</strong>}
      </p>
      <p class="race-prompt">
        {view.turn && <YachtIcon colour={view.turn} />}
        {moves.length ? told : waitingFor(view, pending)}
        <LooseMarks table={table} />
      </p>
    </>
  );
}

/** What has just happened, what to do now, and a button for each way to do it. */
export function Controls({ table, chart, hasDie, consider }: ControlsProps) {
  const { view, moves } = table;
  const sails = view.sails.filter((sail) => moves.includes(sail.move));
  const entersRolls = movesForFace(table, 0) !== null;
  const roll = moves.includes(ROLL) && !entersRolls && (hasDie || sails.length > 0) && (
    <MoveButton table={table} move={ROLL} kind="primary">
      ROLL DICE
    </MoveButton>
  );
  const setback = ownSetback(table);
  const isWatching = table.replay || table.over;
  const isIdle = !roll && !entersRolls && moves.every((move) => move === ROLL);
  const entrance = table.steps.some((step) => step.actor === "chance") ? "after-the-roll" : "";

  return (
    <section
      class={classes("race-controls", isWatching && "watching", sails.length > 4 && "crowded")}
      style={{ "--abreast": Math.ceil(sails.length / 2) }}
      aria-label="The helm"
    >
      <div class="race-status">
        {hasDie && <Die table={table} />}
        <div id="race-prompt">
          {setback && (
            <p
              key={setback}
              class={classes("race-setback", table.log.includes(setback) && entrance)}
            >
              {setback}
            </p>
          )}
          <div key={view.rolls} class={entrance}>
            <Status table={table} entersRolls={entersRolls} />
          </div>
        </div>
        {sails.length > 0 && roll}
      </div>
      {isIdle && !isWatching && <Key />}
      <div key={view.rolls} class={`race-choices ${entrance}`}>
        {sails.map((sail, index) => (
          <SailButton key={sail.move} number={index + 1} {...{ table, chart, sail, consider }} />
        ))}
        {entersRolls && <RealDie table={table} />}
        {sails.length === 0 && roll}
        {moves.includes(STAY) && (
          <MoveButton table={table} move={STAY}>
            Stay here
          </MoveButton>
        )}
        {sails.length === 1 && moves.length === 1 && <SailsItselfSwitch />}
      </div>
    </section>
  );
}
