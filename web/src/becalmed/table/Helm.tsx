import type { ComponentChildren } from "preact";
import { Button, listed } from "../../shell";
import { DieIcon, SpotIcon, YachtIcon } from "../art";
import { SailsItselfSwitch } from "../Preferences";
import { type Chart, FINISH, ROLL, type Sail, STAY } from "../types";
import { awaited, heading, LANDINGS, news, orders } from "../words";
import { isBest, markText } from "./Destinations";
import { Die } from "./Die";
import { Key } from "./Key";
import { FACES, movesForFace } from "./real-die";
import type { RaceProps } from "./Table";

interface HelmProps {
  table: RaceProps;
  chart: Chart;
  /** Whether the die is here, rather than in the middle of the chart. */
  hasDie: boolean;
  consider: (move: string | null) => void;
}

interface ChoiceProps extends Pick<HelmProps, "table"> {
  move: string;
  kind?: "primary";
  children: ComponentChildren;
}

function MoveButton({ table, move, kind, children }: ChoiceProps) {
  return (
    <Button
      kind={kind}
      class={isBest(table.marks, move) ? "race-choice best" : "race-choice"}
      aria-describedby="race-orders"
      data-move={move}
      onClick={() => table.play(move)}
    >
      {children} {markText(table.marks, move)}
    </Button>
  );
}

function SailButton({
  sail,
  number,
  table,
  chart,
  consider,
}: HelmProps & { sail: Sail; number: number }) {
  const spot = chart.spots.find(({ name }) => name === sail.route[sail.route.length - 1]);
  const lanes = spot?.lanes.length ? `on ${listed(spot.lanes)}` : "in a channel";
  const mark = markText(table.marks, sail.move);
  return (
    <Button
      class={isBest(table.marks, sail.move) ? "race-sail best" : "race-sail"}
      aria-describedby={number === 1 ? "race-orders" : undefined}
      data-move={sail.move}
      onClick={() => {
        consider(null);
        table.play(sail.move);
      }}
      onPointerEnter={() => consider(sail.move)}
      onPointerLeave={() => consider(null)}
      onKeyUp={({ key }) => key === "Tab" && consider(sail.move)}
      onBlur={() => consider(null)}
    >
      <span class="race-number">{number}</span>
      {spot && <SpotIcon symbol={spot.symbol} ink={spot.ink} />}
      <span class="race-sail-words">
        <span>
          {heading(sail)}
          {sail.spot !== FINISH && (
            <>
              <span class="visually-hidden">{` to ${sail.spot} ${lanes}`}</span>
              <span class="race-to-go">, {sail.to_go} to go</span>
            </>
          )}
        </span>
        <span class={`race-landing ${sail.kind}`}>{`${LANDINGS[sail.kind]} ${mark}`}</span>
      </span>
    </Button>
  );
}

function RealDie({ table }: { table: RaceProps }) {
  return (
    <div class="race-faces" role="group" aria-label="What your die shows">
      {FACES.map((face) => {
        const moves = movesForFace(table, face);
        return (
          moves && (
            <Button
              key={face}
              kind="quiet"
              aria-label={`Rolled ${face}`}
              data-move={`die ${face}`}
              onClick={() => table.play(...moves)}
            >
              <DieIcon face={face} />
            </Button>
          )
        );
      })}
    </div>
  );
}

/** What has just happened, what to do now, and a button for each way to do it. */
export function Helm(props: HelmProps) {
  const { table, hasDie } = props;
  const { view, moves } = table;
  const sails = view.sails.filter((sail) => moves.includes(sail.move));
  const entersRolls = movesForFace(table, 0) !== null;
  const reveal = table.steps.some((step) => step.actor === "chance") ? "after-the-roll" : "";
  const told = entersRolls && view.phase === "roll" ? "Roll your die, and enter it" : orders(view);
  const roll = moves.includes(ROLL) && hasDie && !entersRolls && (
    <MoveButton table={table} move={ROLL} kind="primary">
      ROLL DICE
    </MoveButton>
  );
  const isIdle = !table.replay && !roll && !entersRolls && moves.every((move) => move === ROLL);
  const neededHome = table.options.both_must_finish ? 2 : 1;
  const isLastRound = !table.over && table.scores.some((home) => home >= neededHome);
  return (
    <section class={table.replay ? "race-helm watching" : "race-helm"} aria-label="The helm">
      <div class="race-status">
        {hasDie && <Die table={table} />}
        <div key={view.rolls} id="race-orders" class={reveal}>
          <p class="race-news">
            {news(view)} {isLastRound && <strong>This is the last round.</strong>}
          </p>
          <p class="race-orders">
            {view.turn && <YachtIcon colour={view.turn} />}
            {moves.length ? told : awaited(view)}
          </p>
        </div>
        {sails.length > 0 && roll}
      </div>
      {isIdle && <Key />}
      <div key={view.rolls} class={`race-choices ${reveal}`}>
        {sails.map((sail, index) => (
          <SailButton key={sail.move} sail={sail} number={index + 1} {...props} />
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
