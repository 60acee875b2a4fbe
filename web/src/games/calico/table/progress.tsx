/** How a quilt is getting on: its goals, its buttons and a scenario's conditions. */

import { capitalised, classes, Icon, listed } from "../../../shell";
import {
  COLOURS,
  countOf,
  type Goal,
  goalNamed,
  type Player,
  type QuiltData,
  WAYS,
} from "../catalogue";
import { GoalTile, WayBadge } from "../pieces/GoalTile";
import { ButtonToken } from "../pieces/tokens";
import { goalNeeds, goalSummary, goalTitle, PROGRESS } from "../words";

import "./progress.css";

function Ways({ goal }: { goal: Goal }) {
  return (
    <span class="calico-ways">
      {WAYS.map((way) => (
        <span key={way} class={goal[way]}>
          <WayBadge way={way} progress={goal[way]} />
          <span>
            {capitalised(way)} <span class="full">{goal[way]}</span>
            <span class="brief">{goal[way] === "possible" ? "open" : goal[way]}</span>
          </span>
        </span>
      ))}
    </span>
  );
}

/** What the goal has scored, or the most that it still can. */
function prospect(goal: Goal): string {
  const { blue, yellow } = goalNamed(goal.name);
  const open = WAYS.filter((way) => goal[way] === "possible").length;
  return open ? `up to ${open === WAYS.length ? yellow : blue}` : `+${goal.points}`;
}

export function Goals({ goals }: { goals: readonly Goal[] }) {
  return (
    <ul class="calico-goals" aria-label="Design goals">
      {goals.map((goal) => (
        <li key={goal.space}>
          <GoalTile goal={goal} />
          <span class="name">
            <span class="full">{capitalised(goalNeeds(goal.name))}</span>
            <span class="brief">{goalTitle(goal.name)}</span>
          </span>
          <span class="worth">
            <span>{goal.space}</span>{" "}
            <b class={classes(!goal.points && "open")}>{prospect(goal)}</b>
          </span>
          <Ways goal={goal} />
        </li>
      ))}
    </ul>
  );
}

export function GoalDetails({ goal }: { goal: Goal }) {
  return (
    <div class="calico-goal-details">
      <GoalTile goal={goal} />
      <div class="stack">
        <p>
          {goalSummary(goal.name)}. The six patches round it are counted by colour, and again by
          pattern, in any order.
        </p>
        {WAYS.map((way) => (
          <p key={way} class="row">
            <WayBadge way={way} progress={goal[way]} /> By {way}: <b>{PROGRESS[goal[way]]}</b>
          </p>
        ))}
      </div>
    </div>
  );
}

export function Buttons({ quilt }: { quilt: QuiltData }) {
  const counts = [...COLOURS, "rainbow"].map((name) => ({ name, count: countOf(quilt, name) }));
  const held = counts.filter(({ count }) => count).map(({ name, count }) => `${count} ${name}`);
  return (
    <div class="calico-buttons" role="img" aria-label={`Buttons: ${listed(held) || "none yet"}`}>
      {counts.map(({ name, count }) => (
        <span key={name} class={classes(count === 0 && "missing")}>
          <ButtonToken colour={name} />
          {count > 1 && <b class="calico-count">{count}</b>}
        </span>
      ))}
    </div>
  );
}

export const isMet = ({ have, needed }: Player["conditions"][number]) => have >= needed;

export function Conditions({ conditions }: Pick<Player, "conditions">) {
  return (
    <ul class="calico-conditions" aria-label="Scenario conditions">
      {conditions.map((condition) => (
        <li key={condition.text} class={classes(isMet(condition) && "met")}>
          <span class="box">{isMet(condition) && <Icon name="check" />}</span>
          <span>{condition.text}</span>
          <b>
            {condition.have}/{condition.needed}
            {isMet(condition) && <span class="visually-hidden">, met</span>}
          </b>
        </li>
      ))}
    </ul>
  );
}
