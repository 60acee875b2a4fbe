/** A first game: the last five turns of a real one, of which three each teach a way to score. */

import { useLayoutEffect } from "preact/hooks";
import { Button, type GuideProps, type TableRequest } from "../../../shell";
import { cellNamed, openSpaces, type View } from "../catalogue";
import { readMove, taking } from "../moves";
import { Cat } from "../pieces/tokens";
import { spoken } from "../words";
import { heldMove, spotlight } from "./signals";
import tutorial from "./tutorial.json";
import "./learn.css";

const TURNS = 5;

interface Lesson {
  title: string;
  rule: string;
  /** Said once the patch is in place. */
  praise: string;
  move?: string;
}

const LESSONS: readonly Lesson[] = [
  {
    title: "Colours earn buttons",
    rule: "Three patches of one colour that touch earn a button. The edge counts.",
    praise: "A button: 3 points! A turn ends with a new patch.",
    move: tutorial.lessons.button,
  },
  {
    title: "Patterns attract cats",
    rule: "Each cat likes two patterns. Millie wants three dotted patches, or three striped.",
    praise: "Millie has settled in! Cats ignore colour, and fussier cats pay more.",
    move: tutorial.lessons.cat,
  },
  {
    title: "Goals count their neighbours",
    rule: "AAA BBB wants two threes round it: 8 points by colour or pattern, 13 by both.",
    praise: "Two threes by colour, and by pattern too: 13 points!",
    move: tutorial.lessons.goal,
  },
  {
    title: "Your choice",
    rule: "Try each patch: a space shows what it earns, and a cross if it spoils a goal.",
    praise: "Nothing is sewn until you take, so you can still change your mind.",
  },
  {
    title: "The last patch",
    rule: "The game ends when the quilts are full, and the most points wins.",
    praise: "Your quilt is full.",
  },
];

interface Advice {
  title: string;
  text: string;
  action?: string;
  /** The move to point at. */
  move?: string;
}

function advise({ view, moves, seat, seats }: GuideProps<View>, held: string | null): Advice {
  const quilt = view.players[seat ?? 0]?.quilt;
  const left = quilt ? openSpaces(quilt).length : 0;
  const lesson = LESSONS[TURNS - left];
  if (!lesson) {
    return {
      title: "That is Calico",
      text: "In a whole game you choose your three goals, then play 22 turns like these.",
    };
  }
  if (moves.length === 0) {
    const text = "Everyone sews their own quilt, but the market is shared. Tap a name to look.";
    return { title: `${seats[1]?.name}'s turn`, text };
  }
  const title = `${TURNS - left + 1} of ${TURNS}: ${lesson.title}`;
  const wanted = readMove(lesson.move && moves.includes(lesson.move) ? lesson.move : null);
  if (wanted.verb === "place" && held !== lesson.move) {
    const patch = spoken(wanted.patch);
    const action = held?.endsWith(wanted.cell)
      ? `Swap it for ${patch}, in your hand.`
      : `Put ${patch} on the ringed space.`;
    return { title, text: lesson.rule, action, move: lesson.move };
  }
  if (!held && view.phase === "place") return { title, text: lesson.rule, action: "Pick a space." };
  const text = lesson.move && held !== lesson.move ? lesson.rule : lesson.praise;
  if (left === 1) return { title, text, action: "Press Confirm." };
  // The first take is the patch that the third lesson needs.
  const needed = readMove(tutorial.lessons.goal);
  const slot = left === TURNS && needed.verb === "place" ? view.market.indexOf(needed.patch) : -1;
  if (slot < 0) return { title, text, action: "Take any patch from the market." };
  const action = `Take ${spoken(view.market[slot] ?? "")} from the market.`;
  return { title, text, action, move: taking(slot) };
}

/** The area or the ring that a placement would score with. */
function cellsBehind(view: View, move: string | undefined): string[] {
  const { tokens = [], goals = [] } = view.previews[move ?? ""] ?? {};
  return [
    ...tokens.flatMap((token) => token.area),
    ...goals.flatMap(({ space, points }) =>
      points ? [space, ...cellNamed(space).neighbours] : [],
    ),
  ];
}

export function Guide(props: GuideProps<View>) {
  const { title, text, action, move } = advise(props, heldMove.value);
  useLayoutEffect(() => {
    props.mark(move ? [{ move, tone: "best" }] : []);
    return () => props.mark([]);
  }, [move, props.ply]);
  const taught = Object.values(tutorial.lessons).find((each) =>
    [move, heldMove.value].includes(each),
  );
  useLayoutEffect(() => {
    spotlight.value = cellsBehind(props.view, taught);
    return () => {
      spotlight.value = [];
    };
  }, [taught]);
  return (
    <div class="calico-guide">
      <Cat name="tecolote" />
      <p role="status">
        <b class="title">{title}</b> {text} <b>{action}</b>
      </p>
      <Button kind="quiet" onClick={props.finish}>
        {props.over ? "Done" : "Skip"}
      </Button>
    </div>
  );
}

export function tutorialTable(name: string): Omit<TableRequest, "game"> {
  return { options: tutorial.options, seats: [{ name }, { bot: "easy" }], moves: tutorial.moves };
}
