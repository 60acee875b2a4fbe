import { useEffect, useState } from "preact/hooks";
import {
  announce,
  type GameModule,
  gameNamed,
  pace,
  type Schemas,
  spendTap,
  useAction,
  useRetry,
} from "../../shell";
import { latestVerdicts, mostTelling, type Reply, steppedBack, type Verdict } from "./line";

const BETWEEN_MOVES_MS = 350;

export interface Setting {
  readonly opening: Schemas["Opening"];
  readonly module: GameModule;
}

export async function withModule(opening: Setting["opening"]): Promise<Setting> {
  return { opening, module: (await gameNamed(opening.game).load()).default };
}

interface Line {
  readonly replies: readonly Reply[];
  /** Which of the last reply's frames the board has reached; null for the last, without motion. */
  readonly at: number | null;
  /** A verdict that has the board instead, while the line waits. */
  readonly shown?: Verdict;
  /** How often it has stepped back. */
  readonly tries: number;
}

export type Variation = ReturnType<typeof useVariation>;

/**
 * Moves tried from an opening, and their answers shown one by one. If it is a `question`, the first
 * move is made alone, and its verdict takes the board before anything else happens.
 */
export function useVariation(
  { opening, module }: Setting,
  send: (tried: Schemas["TryMoves"]) => Promise<Reply>,
  { question }: { question: boolean },
) {
  const [line, setLine] = useState<Line>({ replies: [], at: null, tries: 0 });
  const [pending, setPending] = useState<readonly string[] | null>(null);
  const [failure, setFailure] = useState<unknown>();
  const act = useAction();
  const { replies, at, shown, tries } = line;
  const last = replies[replies.length - 1];
  const frames = [opening.frame, ...replies.flatMap((reply) => reply.frames)];
  const ahead = last && at !== null ? last.frames.length - 1 - at : 0;
  const frame = shown?.frame ?? frames[frames.length - 1 - ahead] ?? opening.frame;
  const previous = shown || at === null ? undefined : frames[frames.length - 2 - ahead];
  const settled = !shown && !ahead;

  useEffect(() => {
    if (!previous || at === null) return;
    if (at > 0) announce(frame.log.join(" "));
    if (!ahead) return;
    const wait = module.duration(frame.steps, frame.view, previous.view) + BETWEEN_MOVES_MS;
    const timer = setTimeout(() => setLine({ ...line, at: at + 1 }), wait * pace.peek());
    return () => clearTimeout(timer);
  }, [line]);

  // Moves that fail stay pending, or a board that rolls by itself would try again without end.
  const play = (...moves: readonly string[]) =>
    act(async () => {
      spendTap();
      setPending(moves);
      setFailure(undefined);
      const reply = await send({ line: last?.line ?? [], moves: [...moves] }).catch(setFailure);
      if (!reply) return;
      const longer = [...replies, reply];
      const shown = question && !last ? mostTelling(longer) : undefined;
      setPending(null);
      setLine({ replies: longer, at: 0, shown, tries });
    });
  const retry = () => play(...(pending ?? []));
  useRetry(failure, retry);

  return {
    ...{ opening, module, frame, previous, shown, pending, tries, play, failure, retry },
    thinking: pending !== null && !failure,
    ...latestVerdicts(replies),
    begun: last !== undefined,
    asking: question && !last,
    moves: settled && !pending ? (last ?? opening).moves : [],
    /** Once the line has been shown to its end, why it goes no further. */
    end: settled && last?.moves.length === 0 ? (last.ending ?? "The line ends here") : null,
    show: (verdict: Verdict) => setLine({ ...line, shown: verdict }),
    playOn: () => setLine({ replies, at: 0, tries }),
    stepBack: () => setLine({ replies: steppedBack(replies), at: null, tries: tries + 1 }),
  };
}
