import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import {
  Choice,
  capitalised,
  classes,
  listed,
  type Options,
  type OptionsProps,
  Select,
  Switch,
} from "../../shell";
import { BOARDS, CATS, catNamed, freshGoal, GOALS, SCENARIOS, scenarioNumbered } from "./catalogue";
import { GoalTile } from "./pieces/GoalTile";
import { Cat } from "./pieces/tokens";
import { goalNeeds, goalTitle } from "./words";
import "./options.css";

const LOWER_VARIANCE_PLAYERS = 2;
const FIRST_CATS = ["millie", "coconut", "leo"];
const FIRST_GOALS = ["all-different", "aa-bb-cc", "aaa-bbb"];

const NO_SET_UP = { cats: undefined, goals: undefined, beginner: undefined, scenario: undefined };
const SET_UPS = {
  standard: { help: "The full game.", options: {} },
  beginner: { help: "Three easy cats, and goals already in place.", options: { beginner: true } },
  scenario: { help: "Fixed cats and goals, with conditions to meet.", options: { scenario: 1 } },
};

const names = (value: unknown) => (Array.isArray(value) ? value.map(String) : null);

interface PicksProps {
  label: (at: number) => string;
  chosen: readonly string[];
  among: readonly string[];
  describe: (name: string) => string;
  art?: (name: string) => ComponentChildren;
  onChange: (chosen: string[]) => void;
}

/** Several menus that never hold the same thing: picking another's swaps the two. */
function Picks({ label, chosen, among, describe, art, onChange }: PicksProps) {
  return (
    <div class={classes("calico-picks", art && "long")}>
      {chosen.map((name, at) => (
        <div key={at}>
          {art?.(name)}
          <Select
            label={label(at)}
            value={name}
            options={among.map((each) => [each, describe(each)] as const)}
            onChange={(picked) =>
              onChange(
                chosen.map((each, to) => (to === at ? picked : each === picked ? name : each)),
              )
            }
          />
        </div>
      ))}
    </div>
  );
}

/** A different board for each seat, keeping those that were picked. */
function boardsFor(players: number, picked: readonly string[] | null): string[] {
  return [...new Set([...(picked ?? []), ...BOARDS])].slice(0, players);
}

export function OptionsForm({ options, players, onChange }: OptionsProps) {
  function set(change: Options) {
    const entries = Object.entries({ ...options, ...change });
    onChange(Object.fromEntries(entries.filter(([, value]) => value !== undefined)));
  }

  const cats = names(options.cats);
  const goals = names(options.goals);
  const boards = names(options.boards);
  const scenario = typeof options.scenario === "number" ? options.scenario : null;
  const setUp = scenario ? "scenario" : options.beginner ? "beginner" : "standard";
  const crowded = players > LOWER_VARIANCE_PLAYERS;

  // Two options depend on the number of seats, which is chosen elsewhere.
  useLayoutEffect(() => {
    if ((boards && boards.length !== players) || (crowded && options.lower_variance)) {
      set({
        boards: boards ? boardsFor(players, boards) : undefined,
        lower_variance: crowded ? undefined : options.lower_variance,
      });
    }
  }, [players]);

  return (
    <>
      <Choice<keyof typeof SET_UPS>
        label="Set-up"
        help={SET_UPS[setUp].help}
        value={setUp}
        options={[
          ["standard", "Standard"],
          ["beginner", "Beginner"],
          ["scenario", "Scenario"],
        ]}
        onChange={(chosen) => set({ ...NO_SET_UP, ...SET_UPS[chosen].options })}
      />
      {scenario && (
        <Select
          label="Scenario"
          help={`${scenarioNumbered(scenario).conditions.join(". ")}.`}
          value={scenario}
          options={SCENARIOS.map((number) => {
            const cats = listed(scenarioNumbered(number).cats.map(capitalised));
            return [number, `${number}: ${cats}`] as const;
          })}
          onChange={(number) => set({ scenario: number })}
        />
      )}
      {setUp === "standard" && (
        <>
          <Choice
            label="Cats"
            value={cats !== null}
            options={[
              [false, "Drawn"],
              [true, "Choose cats"],
            ]}
            onChange={(choose) => set({ cats: choose ? FIRST_CATS : undefined })}
          />
          {cats && (
            <Picks
              label={(at) => `Cat ${at + 1}`}
              chosen={cats}
              among={CATS}
              describe={(cat) => `${capitalised(cat)}: ${catNamed(cat).wants}`}
              art={(cat) => <Cat name={cat} />}
              onChange={(chosen) => set({ cats: chosen })}
            />
          )}
          <Choice<unknown>
            label="Design goals"
            help={options.goals === "none" && "The family game: only cats and buttons score."}
            value={goals ?? options.goals ?? "draft"}
            options={[
              ["draft", "Draft"],
              [goals ?? FIRST_GOALS, "Choose goals"],
              ["none", "None"],
            ]}
            onChange={(chosen) => set({ goals: chosen })}
          />
          {goals && (
            <Picks
              label={(at) => `Goal ${at + 1}`}
              chosen={goals}
              among={GOALS}
              describe={(goal) => `${goalTitle(goal)}: ${goalNeeds(goal)}`}
              art={(goal) => <GoalTile goal={freshGoal(goal)} />}
              onChange={(chosen) => set({ goals: chosen })}
            />
          )}
        </>
      )}
      <Picks
        label={(at) => (players > 1 ? `Board for seat ${at + 1}` : "Board")}
        chosen={boardsFor(players, boards)}
        among={BOARDS}
        describe={capitalised}
        onChange={(chosen) => set({ boards: chosen })}
      />
      <Switch
        label="Lower variance"
        help="Two of each patch in place of three. For one or two players."
        checked={options.lower_variance === true}
        disabled={crowded}
        onChange={(on) => set({ lower_variance: on })}
      />
      <Choice<unknown>
        label="A tie goes to the most"
        value={options.ties ?? "buttons"}
        options={[
          ["buttons", "Buttons"],
          ["cats-then-buttons", "Cats, then buttons"],
        ]}
        onChange={(ties) => set({ ties })}
      />
    </>
  );
}
