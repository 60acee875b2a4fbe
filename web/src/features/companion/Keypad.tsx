/** One tap for each tile. Every patch keeps its place: a row for a colour, a column for a pattern. */

import {
  COLOURS,
  freshGoal,
  GOALS,
  GoalTile,
  goalTitle,
  OTHER_NAMES,
  PATTERNS,
  Patch,
  spoken,
} from "../../games/calico";
import { classes } from "../../shell";

export function PatternName({ pattern }: { pattern: string }) {
  return (
    <span class="companion-pattern-name">
      {pattern} <span class="muted">{OTHER_NAMES[pattern]?.join(", ")}</span>
    </span>
  );
}

/** Such as "teal ferns (light blue leaves)". */
export function bothNames(patch: string): string {
  const other = patch.replace(/\w+/g, (name) => OTHER_NAMES[name]?.[0] ?? name);
  return other === patch ? spoken(patch) : `${spoken(patch)} (${spoken(other)})`;
}

interface KeysProps {
  /** Keys that are in use already. */
  spent?: (tile: string) => boolean;
  onPick: (tile: string) => void;
}

interface PatchKeysProps extends KeysProps {
  /** The copies seen, if the keys keep a tally. */
  count?: (patch: string) => number;
}

export function PatchKeys({ spent, count, onPick }: PatchKeysProps) {
  return (
    <div class="companion-keys patches" role="group" aria-label="Patches">
      {PATTERNS.map((pattern) => (
        <PatternName key={pattern} pattern={pattern} />
      ))}
      {COLOURS.flatMap((colour) => PATTERNS.map((pattern) => `${colour}-${pattern}`)).map(
        (patch) => (
          <button
            key={patch}
            type="button"
            class={classes(spent?.(patch) && "spent")}
            aria-label={spoken(patch)}
            aria-description={count && `${count(patch)} seen`}
            title={bothNames(patch)}
            onClick={() => onPick(patch)}
          >
            <Patch patch={patch} />
            {count?.(patch) ? <b class="calico-count" data-count={count(patch)} /> : null}
          </button>
        ),
      )}
    </div>
  );
}

export function GoalKeys({ spent, onPick }: KeysProps) {
  return (
    <div class="companion-keys goals" role="group" aria-label="Design goals">
      {GOALS.map((goal) => (
        <button
          key={goal}
          type="button"
          class={classes(spent?.(goal) && "spent")}
          onClick={() => onPick(goal)}
        >
          <GoalTile goal={freshGoal(goal)} />
          {goalTitle(goal)}
        </button>
      ))}
    </div>
  );
}
