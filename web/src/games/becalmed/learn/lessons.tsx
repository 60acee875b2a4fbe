/** A short race whose rolls are scripted to show each rule. Lessons follow whatever does happen. */

import type { GameModule, Lesson } from "../../../shell";
import { DieIcon, SpotIcon, YachtIcon } from "../art";
import { FINISH, type Race, type RaceProps, ROLL, STAY } from "../types";
import { yachtOf } from "../words";
import { options, script } from "./tutorial.json";

/** From this ply on the learner has seen every rule, and may sail anywhere. */
const FREE_FROM = script.indexOf("sail g11");

const RED = "[data-yacht=red]";
const GREEN = "[data-yacht=green]";
const SETBACK = ".race-setback";
const button = (move: string) => `[data-move="${move}"]`;
const landing = (move: string) => `[data-sail="${move}"]`;

const CALM = <SpotIcon symbol="spot-orange" />;
const WHALES = <SpotIcon symbol="spot-white" />;
const WIND = <SpotIcon symbol="spot-purple" />;
const BERTH = <SpotIcon symbol="spot-berth" ink="yacht-red" />;

interface Topic extends Lesson {
  readonly when: (race: Race) => boolean;
  /** Said to a learner who tries another move than the script's. */
  readonly otherwise?: string;
}

const is = (colour: "red" | "green", condition: string) => (race: Race) =>
  yachtOf(race, colour)?.condition === condition;
const forks = ({ sails }: Race) => sails.filter(({ astern }) => !astern).length > 1;

/** By the log's word for what came of the learner's last turn. The race waits while one is read. */
const SETBACKS: Readonly<Record<string, Lesson>> = {
  "rolled 0": {
    title: "A 0 goes nowhere",
    text: "This die runs from 0 to 6. On a 0 you stay where you are, and your turn is over.",
    picture: <DieIcon face={0} />,
    about: [SETBACK, RED],
  },
  forfeit: {
    title: "Nowhere to land",
    text: "The way ahead is blocked, and there is no room astern. With no move, your turn is forfeit.",
    picture: <DieIcon face={6} />,
    about: [GREEN, RED],
  },
  "missed a turn": {
    title: "Becalmed!",
    text: "You landed in a calm. Your sails hang slack: you miss a turn, so green goes twice.",
    picture: CALM,
    about: [RED],
  },
};

/** On the learner's turn, the first that fits is told. */
const ROLLING: readonly Topic[] = [
  {
    when: ({ rolls }) => rolls === 0,
    title: "Race for home",
    text: "You are the red yacht. Beat green across the bay. For this lesson, the die is loaded!",
    picture: <YachtIcon colour="red" />,
    about: [RED],
  },
  {
    when: ({ phase }) => phase === "wind",
    title: "You caught the wind",
    text: "Land on purple and you may roll again, or stay. Only landing counts, not passing.",
    otherwise: "You could stay, but a free roll is too good to waste.",
    picture: WIND,
    about: [RED],
  },
  {
    when: is("red", "held"),
    title: "Held by whales",
    text: "They let you go when you roll a 0 or a 6. Meanwhile nobody can pass you.",
    picture: WHALES,
    about: [RED],
  },
  {
    when: is("green", "becalmed"),
    title: "Green is becalmed",
    text: "Orange is a calm. With no wind in its sails, green will miss its next turn.",
    picture: CALM,
    about: [GREEN],
  },
  {
    when: ({ last }) => !!last?.missed.includes("green"),
    title: "Your turn again",
    text: "Green has just sat out its turn in the calm.",
    picture: CALM,
    about: [GREEN],
  },
  {
    when: is("green", "held"),
    title: "Whales!",
    text: "On white, green is held until it rolls a 0 or a 6. Nobody can pass it there.",
    picture: WHALES,
    about: [GREEN],
  },
  {
    when: ({ last }) => options.course.white.includes(last?.route[0] ?? ""),
    title: "The way is clear",
    text: "Green has shaken off the whales and sailed on. After it!",
    picture: <YachtIcon colour="green" />,
  },
];

const SAILING: readonly Topic[] = [
  {
    when: ({ sails }) => sails.some(({ spot }) => spot === FINISH),
    title: "Home is in reach",
    text: "Any berth will do, with no exact roll. Green then finishes the round, and may yet draw.",
    picture: BERTH,
  },
  {
    when: ({ rolls }) => rolls === 1,
    title: "Sail what you roll",
    text: "A 3 takes you exactly three spots. Where you can land is lit.",
    picture: <DieIcon face={3} />,
  },
  {
    when: (race) => forks(race) && race.round <= 2,
    title: "Change lanes at a crossing",
    text: "Any lane will do. One way ends in a calm, the other on purple wind.",
    otherwise: "You may, in a real race. For now, see what the wind does.",
    picture: <SpotIcon symbol="spot-crossing" />,
  },
  {
    when: ({ sails, round }) => round <= 2 && sails.some(({ astern }) => astern),
    title: "Ahead or astern",
    text: "You must move, but may go astern (backwards) to dodge trouble.",
    otherwise: "There is no trouble to dodge here, so press on.",
    picture: <YachtIcon colour="red" />,
  },
];

const YOUR_ROLL: Lesson = {
  title: "You have the idea",
  text: "Catch the wind, steer clear of whales and calms, and get home first.",
  picture: <YachtIcon colour="red" />,
};

const YOUR_CHOICE: Lesson = {
  title: "You have the helm",
  text: "Purple wind gives another roll, an orange calm costs a turn, and white whales hold you.",
  picture: WIND,
};

const WATCHING: Lesson = {
  title: "Green’s turn",
  text: "Yachts may pass each other, but cannot share a spot, except in a calm.",
  picture: <YachtIcon colour="green" />,
};

const FAREWELL: Lesson = {
  title: "That is Becalmed",
  text: "You know every rule. Now for the Atlantic, and an honest die!",
  picture: BERTH,
};

function yourTurn({ view, ply, moves }: RaceProps): Lesson {
  const sails = view.sails.map(({ move }) => move);
  const topic = (sails.length ? SAILING : ROLLING).find(({ when }) => when(view));
  const planned = ply < FREE_FROM ? moves.find((move) => move === script[ply]) : undefined;
  const objection = ([move]: readonly string[]) =>
    planned !== undefined && move !== planned && (topic?.otherwise ?? false);
  if (sails.length === 0) {
    const action = moves.includes(STAY) ? "Roll again." : "Press ROLL DICE.";
    return { ...(topic ?? YOUR_ROLL), action, target: button(ROLL), objection };
  }
  const aim = planned ?? view.sails.find(({ spot }) => spot === FINISH)?.move;
  if (!aim) return { ...(topic ?? YOUR_CHOICE), action: "Tap a lit spot." };
  const pointing = { about: [landing(aim)], target: button(aim), objection };
  return {
    ...(topic ?? YOUR_CHOICE),
    action: `Tap spot ${sails.indexOf(aim) + 1}, or its button.`,
    ...pointing,
  };
}

function lessons(table: RaceProps): Lesson[] {
  const { view, over, setbacks } = table;
  if (over) return [FAREWELL];
  const own = setbacks.find(({ seat }) => seat === 0)?.setback;
  const setback = SETBACKS[is("red", "becalmed")(view) ? "missed a turn" : (own ?? "")];
  const now = view.turn === "red" ? yourTurn(table) : WATCHING;
  return setback ? [{ ...setback, waits: true }, now] : [now];
}

export const tutorial: GameModule<Race>["tutorial"] = {
  table: (name) => ({ options, script, betting: false, seats: [{ name }, { bot: "easy" }] }),
  lessons,
};
