/** The last six turns of a game whose draws are scripted, so that each teaches a way to score. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type GameModule, isolated, type Lesson, type TableProps } from "../../../shell";
import { cellNamed, freshGoal, openSpaces, type View } from "../catalogue";
import { readMove, taking } from "../moves";
import { GoalTile } from "../pieces/GoalTile";
import { Patch } from "../pieces/Patch";
import { ButtonToken, Cat } from "../pieces/tokens";
import { spoken } from "../words";
import { heldMove, spotlight } from "./signals";
import { moves, options, script } from "./tutorial.json";
import "./learn.css";

type Table = TableProps<View>;

const HAND = ".calico-shelf.hand";
const MARKET = ".calico-shelf.market";
const OFFER = ".calico-shelf.offer";
const BUTTONS = ".calico-buttons";
/** On a rival's quilt, the way back comes first. */
const space = (cell: string) =>
  `[aria-label="Your quilt"] [data-cell=${cell}], .calico-status.visiting button`;
const cat = (name: string) => `[aria-label^="${name} wants"]`;
const inHand = (patch: string) => `${HAND} [aria-label^="${spoken(patch)}"]`;
const onSale = (patch: string) => `${MARKET} [aria-label^="Take ${spoken(patch)}"]`;

interface Topic extends Pick<Lesson, "title" | "text" | "picture" | "about"> {
  /** Said once the patch is in place. */
  readonly praise: string;
}

const TOPICS: readonly Topic[] = [
  {
    title: "Colours earn buttons",
    text: "Three touching patches of one colour earn a button. The quilt’s edge counts too.",
    praise: "A button: 3 points! Every turn ends with a new patch.",
    picture: <ButtonToken colour="yellow" />,
  },
  {
    title: "Patterns attract cats",
    text: "Millie wants three dots together, or three stripes. Cats ignore colour.",
    praise: "Millie has curled up on your quilt: 3 points!",
    picture: <Cat name="millie" />,
    about: [cat("Millie")],
  },
  {
    title: "Some cats want a shape",
    text: "Rumi likes flowers, but only three in a straight line, running any way.",
    praise: "Rumi approves: 5 points! Fussier cats pay more.",
    picture: <Cat name="rumi" />,
    about: [cat("Rumi")],
  },
  {
    title: "Goals count neighbours",
    text: "AAA BBB means two sets of three round this tile: by colour, by pattern, or both.",
    praise: "One way pays 8. You have it both ways: 13 points!",
    picture: <GoalTile goal={freshGoal("aaa-bbb")} />,
  },
  {
    title: "Chase the rainbow",
    text: "A button of every colour earns the rainbow button. You lack only purple!",
    praise: "A purple button and the rainbow: 6 points!",
    picture: <ButtonToken colour="rainbow" />,
    about: [BUTTONS],
  },
  {
    title: "Your choice",
    text: "A space shows what your patch would earn, or a cross if it would spoil a goal.",
    praise: "Three pairs of colours: another goal! Your quilt is full.",
    picture: <GoalTile goal={freshGoal("aa-bb-cc")} />,
  },
];

/** The learner's placements, one to a topic. The rival's come between them. */
const PLAN = script
  .flatMap((move) => {
    const read = readMove(move);
    return read.verb === "place" ? { ...read, move } : [];
  })
  .filter((_, at) => at % 2 === 0);

const WELCOME: Lesson = {
  title: "Finish this quilt",
  text: "Each turn you sew a patch from your hand, and take another from the market. Six to go!",
  picture: <Cat name="tecolote" />,
  about: [HAND, MARKET],
  waits: true,
};

const FAREWELL: Lesson = {
  title: "That is Calico",
  text: "The most points wins. A real game has 22 turns, and starts with a draft of your three goals. I will show you how.",
  picture: <Cat name="tecolote" />,
};

const DRAFT: Lesson = {
  title: "First, draft your goals",
  text: "Keep three of these four. Letters that match ask for neighbours that match.",
  action: "Tap three goals, then Confirm.",
  picture: <GoalTile goal={freshGoal("all-different")} />,
  about: [OFFER],
  target: `${OFFER} .primary[aria-disabled=false]`,
};

/** For a game that is off the script, as one begun by an older page is. */
const FREE_PLAY: Lesson = {
  title: "Sew on",
  text: "Colours earn buttons and patterns attract cats.",
  action: "Tap an open space, then take from the market.",
  picture: <Cat name="tecolote" />,
  about: [HAND, MARKET],
};

/** Dims all of the quilt but the area, or the goal's ring, that a placement scores with. */
function Spotlight(props: { view: View; move: string; children: ComponentChildren }) {
  const { tokens = [], goals = [] } = props.view.previews[props.move] ?? {};
  useLayoutEffect(() => {
    const scored = goals.filter(({ points }) => points).map(({ space }) => space);
    const rings = scored.flatMap((goal) => [goal, ...cellNamed(goal).neighbours]);
    spotlight.value = [...tokens.flatMap(({ area }) => area), ...rings];
    return () => {
      spotlight.value = [];
    };
  }, [props.move]);
  return <>{props.children}</>;
}

type Advice = Pick<Lesson, "action"> & Partial<Lesson>;
type Placement = (typeof PLAN)[number];

function sewing({ move, patch, cell }: Placement, held: string | null): Advice {
  const objection = () => held !== move && "Not yet! First see what this lesson earns you.";
  if (held?.endsWith(cell)) {
    const text = "The right space, but this one needs your other patch.";
    return { text, action: `Tap ${spoken(patch)} in your hand.`, target: inHand(patch), objection };
  }
  const aim = { move, target: space(cell), objection };
  if (!held) return { ...aim, action: `Sew ${spoken(patch)} at the arrow.` };
  const text =
    "Not there, for now. A patch is only pinned until you take, so you can still move it.";
  return { ...aim, text, action: "Tap the space at the arrow." };
}

function shopping({ market }: View, needed: string | undefined): Advice {
  if (!needed || !market.includes(needed)) {
    const target = `${MARKET} button:nth-of-type(2)`;
    return { action: "Take any patch from the market.", about: [MARKET], target };
  }
  const isNeeded = (move: string) => market.some((p, at) => p === needed && move === taking(at));
  return {
    action: `Take ${spoken(needed)} from the market.`,
    move: taking(market.indexOf(needed)),
    target: onSale(needed),
    objection: (moves) => !moves.some(isNeeded) && "A fine patch, but we have plans for another.",
  };
}

/** The last patch is the learner's to choose. */
function finishing({ previews }: View, { cell, patch }: Placement, held: string | null): Advice {
  if (!held)
    return { action: "Try each patch in the last space.", about: [HAND], target: space(cell) };
  const confirm = `${MARKET} button`;
  if (previews[held]?.goals.some(({ points }) => points)) {
    return { action: "Press Confirm.", target: confirm };
  }
  const text = "That one leaves the goal of three pairs unmet.";
  return { text, action: "Tap your other patch, or Confirm anyway.", target: inHand(patch) };
}

function rivalsTurn({ seats }: Table): Lesson {
  return {
    title: "Your rival’s turn",
    text: `${isolated(seats[1]?.name)} sews a quilt too, and shares the market with you. Tap a name to see that quilt.`,
    picture: <Patch patch="pink-dots" />,
  };
}

function lessons(table: Table): Lesson[] {
  const { view, over, pending } = table;
  const me = view.players[0];
  if (over || !me) return [FAREWELL];
  const turn = TOPICS.length - openSpaces(me.quilt).length;
  // The rival's first turn is worth stopping for, even if a reload has gone past it.
  const meeting = { ...rivalsTurn(table), about: [".calico-players"], waits: true };
  const unheard = turn === 1 && view.phase === "place" ? [meeting] : turn === 0 ? [WELCOME] : [];
  if (view.turn !== 0) return [...unheard, rivalsTurn(table)];
  const [topic, planned] = [TOPICS[turn], PLAN[turn]];
  if (!topic || !planned || !(planned.move in view.previews)) return [FREE_PLAY];

  const held = pending[0] ?? heldMove.value;
  const last = turn === TOPICS.length - 1;
  const done = last ? !!held : held === planned.move;
  const advice = last
    ? finishing(view, planned, held)
    : done
      ? shopping(view, PLAN[turn + 2]?.patch)
      : sewing(planned, held);
  const lesson: Lesson = {
    ...topic,
    text: done ? topic.praise : topic.text,
    progress: [turn + 1, TOPICS.length],
    picture: (
      <Spotlight view={view} move={planned.move}>
        {topic.picture}
      </Spotlight>
    ),
    ...advice,
  };
  return held ? [lesson] : [...unheard, lesson];
}

export const tutorial: GameModule<View>["tutorial"] = {
  table: (name) => ({ options, moves, script, seats: [{ name }, { bot: "easy" }] }),
  lessons,
  opening: ({ view }) => (view.phase === "goals" && view.turn === 0 ? [DRAFT] : []),
};
