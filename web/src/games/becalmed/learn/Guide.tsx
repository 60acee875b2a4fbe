import { useRef } from "preact/hooks";
import { Button, type GuideProps } from "../../../shell";
import { SpotIcon } from "../art";
import { FINISH, type Race, type SpotKind } from "../types";
import { yachtOf } from "../words";
import { PRACTICE_BAY } from "./bay";
import "./learn.css";

export const tutorialTable = (name: string) => ({
  options: { course: PRACTICE_BAY },
  seats: [{ name }, { bot: "easy" }],
});

interface Lesson {
  readonly symbol: string;
  readonly words: string;
  readonly fits: (race: Race) => boolean;
  /** Whether it is an instruction, worth giving each time. */
  readonly repeats?: boolean;
}

const offers = (kind: SpotKind) => (race: Race) => race.sails.some((sail) => sail.kind === kind);

/** The dice are real, so each rule is taught when it first comes up. The first that fits is told. */
const LESSONS: readonly Lesson[] = [
  {
    symbol: "spot-start",
    words:
      "You are the red yacht. Race green to the chequered berths. Press ROLL DICE to set sail.",
    fits: (race) => race.rolls === 0,
  },
  {
    symbol: "spot-red",
    words: "You sail exactly what you roll. The lit spots are where you can land: tap one.",
    fits: (race) => race.sails.length > 0,
  },
  {
    symbol: "spot-purple",
    words: "You have caught the wind! Roll again, and you must play it; or stay where you are.",
    fits: (race) => race.phase === "wind",
    repeats: true,
  },
  {
    symbol: "spot-white",
    words: "The whales hold you until you roll a 0 or a 6. Meanwhile nobody can pass you.",
    fits: (race) => yachtOf(race, race.turn)?.condition === "held",
    repeats: true,
  },
  {
    symbol: "spot-berth",
    words: "Home is in reach! Any berth will do, with no exact throw. Green then ends the round.",
    fits: (race) => race.sails.some((sail) => sail.spot === FINISH),
    repeats: true,
  },
  {
    symbol: "spot-white",
    words: "Nobody passes a yacht that is among whales. Take the other lane, or wait for it to go.",
    fits: (race) => !!race.last?.blockers.length,
  },
  {
    symbol: "spot-white",
    words: "White is whales. Land there and you are held until you roll a 0 or a 6.",
    fits: offers("white"),
  },
  {
    symbol: "spot-orange",
    words: "Orange is a calm. Land there and you are becalmed: you miss your next turn.",
    fits: offers("orange"),
  },
  {
    symbol: "spot-purple",
    words: "Purple is wind. Land there and you may throw again. Only landing counts, not passing.",
    fits: offers("purple"),
  },
  {
    symbol: "spot-crossing",
    words: "At a crossing you may change lanes, whatever their colour. Pick the better landing.",
    fits: (race) => race.sails.filter((sail) => !sail.astern).length > 1,
  },
  {
    symbol: "spot-red",
    words:
      "Pale, dashed routes go astern. You must move if you can, but going back may dodge trouble.",
    fits: (race) => race.sails.some((sail) => sail.astern),
  },
  // A short race may never offer these, so tell them while the player is about to roll.
  {
    symbol: "spot-white",
    words: "Look ahead for white whales: they hold a yacht until it rolls 0 or 6. Now roll.",
    fits: (race) => race.phase === "roll",
  },
  {
    symbol: "spot-orange",
    words: "An orange calm costs a turn, and purple wind offers another throw. Roll on.",
    fits: (race) => race.phase === "roll",
  },
  {
    symbol: "spot-red",
    words: "You have the idea. Aim for wind, steer clear of whales and calms, and get home first.",
    fits: () => true,
    repeats: true,
  },
];

const WATCHING = {
  symbol: "spot-green",
  words: "Now green takes its turn. Two yachts cannot share a spot, except in a calm.",
};
const FAREWELL = {
  symbol: "spot-berth",
  words: "That is the whole game. You are ready for the Atlantic.",
};

export function Guide({ view, ply, actor, seat, over, finish }: GuideProps<Race>) {
  /** The ply at which each lesson was told. */
  const told = useRef(new Map<Lesson, number>()).current;
  const isDue = (lesson: Lesson) =>
    (lesson.repeats || (told.get(lesson) ?? ply) === ply) && lesson.fits(view);
  const lesson = actor === seat ? LESSONS.find(isDue) : undefined;
  if (lesson) told.set(lesson, ply);
  const { symbol, words } = over ? FAREWELL : (lesson ?? WATCHING);

  return (
    <div class="race-guide">
      <SpotIcon symbol={symbol} ink={symbol === WATCHING.symbol ? "yacht-green" : "yacht-red"} />
      <p aria-live={lesson || over ? "polite" : "off"}>{words}</p>
      <Button kind="quiet" onClick={finish}>
        {over ? "Done" : "Skip"}
      </Button>
    </div>
  );
}
