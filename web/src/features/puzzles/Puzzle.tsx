import { useState } from "preact/hooks";
import {
  api,
  ask,
  Button,
  capitalised,
  classes,
  Icon,
  navigate,
  type PageProps,
  PendingPage,
  type Schemas,
  sound,
  useAction,
  useLoad,
  useTitle,
} from "../../shell";
import { Analysis, type Setting, useVariation, withModule } from "../whatif";
import { address, comesBack, filterIn, type Info, isDue, nextDue } from "./queue";
import "./puzzles.css";

type Marked = Schemas["MarkedAttempt"];
type Lines = readonly [headline: string, detail?: string];

const atPuzzle = (puzzle_id: string) => ({ params: { path: { puzzle_id } } });

export default function PuzzlePage({ params: { id = "" } }: PageProps) {
  useTitle("Puzzle");
  const loaded = useLoad(async () => {
    const { puzzle, opening } = await ask(api.GET("/ui/puzzles/{puzzle_id}", atPuzzle(id)));
    return { puzzle, setting: await withModule(opening) };
  }, [id]);
  return loaded.value ? <Puzzle {...loaded.value} /> : <PendingPage {...loaded} />;
}

/** What a puzzle asks, in two lines. */
function question(puzzle: Info): Lines {
  const kind = puzzle.grade === "own" ? "From your game" : `${capitalised(puzzle.grade)} puzzle`;
  return ["Find the best move", isDue(puzzle) ? kind : "Answered before"];
}

function result({ solved, reply, puzzle: { due_in } }: Marked): Lines {
  const missed = reply.verdicts.length ? "Not this time" : "The answer";
  return [
    solved ? "Solved!" : missed,
    due_in === null ? "Well found" : `Back ${comesBack(due_in)}`,
  ];
}

function Puzzle({ puzzle, setting }: { puzzle: Info; setting: Setting }) {
  const [marked, setMarked] = useState<Marked>();
  const act = useAction();
  const filter = filterIn(location.search);
  const list = address({ ...filter, grade: undefined });

  // Only the first move is an answer. After it the board is free to explore.
  async function send(body: Schemas["TryMoves"]) {
    const request = atPuzzle(puzzle.id);
    if (marked) return ask(api.POST("/ui/puzzles/{puzzle_id}/what-if", { ...request, body }));
    const attempt = { ...request, body: { move: body.moves[0] ?? null } };
    const answer = await ask(api.POST("/ui/puzzles/{puzzle_id}/answer", attempt));
    if (body.moves.length) sound(answer.solved ? "reward" : "setback");
    setMarked(answer);
    return answer.reply;
  }
  const variation = useVariation(setting, send, { question: true });

  async function next() {
    const following = nextDue((await ask(api.GET("/ui/puzzles"))).puzzles, filter, puzzle.id);
    navigate(following ? address(filter, following) : list, { replace: true });
  }

  const own = puzzle.grade === "own";
  const answers = marked ? [marked.reply.original, ...marked.reply.verdicts] : [];
  const atAnswer = marked && answers.some((verdict) => verdict === variation.shown);
  const [headline, detail] = atAnswer ? result(marked) : marked ? ["What if"] : question(puzzle);
  const note = atAnswer ? (
    <p class={classes("puzzle-result notice", marked.solved && "good")}>
      <Icon name={marked.solved ? "check" : "bulb"} /> {headline}
    </p>
  ) : (
    !marked && (own ? "You went wrong here. Find a better move." : "One move is clearly best.")
  );

  return (
    <Analysis
      {...{ variation, headline, detail, note }}
      original={own ? "Played" : "Tempting"}
      actions={[{ title: "Puzzles", icon: "list", act: () => navigate(list) }]}
    >
      {!marked && <Button onClick={() => variation.play()}>Show the answer</Button>}
      <Button kind={marked && "primary"} onClick={() => act(next)}>
        {marked ? "Next" : "Skip"}
      </Button>
    </Analysis>
  );
}
