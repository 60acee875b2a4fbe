import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  Button,
  classes,
  Failure,
  IconButton,
  Layout,
  type MenuItem,
  type Position,
  tempo,
  useMarks,
} from "../../shell";
import type { Verdict } from "./line";
import { Verdicts, verdictMarks } from "./Verdicts";
import type { Variation } from "./variation";
import "./analysis.css";

const NONE: readonly never[] = [];
const OFF_THE_RECORD = { table: "", betting: false, hints: false, real_dice: false };
const NO_TABLE = { tag: null, version: 0, practice: true, outcome: null, finished: false };

interface AnalysisProps {
  variation: Variation;
  headline: string;
  /** In place of what to do next, or what has just happened. */
  detail?: string;
  /** At the head of the coach's card. A phone held upright has room only if it is `important`. */
  note: ComponentChildren;
  important?: boolean;
  /** What to call the move that the variation stands in for, in one word. */
  original: string;
  actions?: readonly MenuItem[];
  menu?: readonly MenuItem[];
  /** The buttons that lead away. */
  children: ComponentChildren;
}

function positionOf({ opening, frame }: Variation): Position {
  const { options, seat, players } = opening;
  const seats = players.map(({ name, bot }, index) => ({
    ...{ index, name, bot, connected: null },
    person: index === seat,
    mine: index === seat,
  }));
  return { ...OFF_THE_RECORD, ...frame, options, seat, seats, over: frame.actor === null };
}

/** The real board, on which moves are tried, and beside it what the coach makes of them. */
export function Analysis({ variation, children, ...props }: AnalysisProps) {
  const { opening, module, frame, previous, shown, moves, pending, asking, begun } = variation;
  const { thinking, failure } = variation;
  const [held, hold] = useState<string | null>(null);
  const position = useMemo(() => positionOf(variation), [frame]);
  const labelOf = (verdict: Verdict) =>
    variation.own.includes(verdict) ? "Yours" : props.original;
  const marks = useMemo(() => (shown ? verdictMarks(shown, labelOf(shown)) : NONE), [shown]);
  const context = { ...position, ...NO_TABLE, game: opening.game, moves, replay: false };
  const news = moves.length ? module.prompt?.(frame.view) : frame.log[frame.log.length - 1];
  const status = shown ? "Before the move" : variation.end ? props.headline : news;

  return (
    <Layout
      module={module}
      host={{ context, marks: useMarks(frame.ply), curtained: false, guided: true }}
      headline={variation.end ?? props.headline}
      detail={thinking ? "The coach is thinking…" : (props.detail ?? status)}
      alert={asking}
      actions={props.actions}
      drawers={NONE}
      menu={props.menu ?? NONE}
    >
      <div class="analysis">
        <div class="frame-board">
          <module.Table
            key={variation.tries}
            {...{ ...position, moves, marks }}
            steps={previous ? frame.steps : NONE}
            previous={previous?.view ?? null}
            log={frame.log}
            setbacks={NONE}
            pending={pending ?? NONE}
            play={variation.play}
            hold={asking ? hold : undefined}
            tempo={tempo.value}
            replay={shown !== undefined}
          />
        </div>
        <section
          class={classes("analysis-card", shown || failure ? "showing" : begun && "playing")}
          aria-label="The coach"
        >
          {props.note && (
            <div class={classes("analysis-note", props.important && "important")}>{props.note}</div>
          )}
          {failure ? (
            <Failure error={failure} retry={variation.retry} />
          ) : (
            <Verdicts {...{ variation, labelOf }} />
          )}
          <div class="analysis-buttons">
            {begun && (
              <IconButton
                kind={undefined}
                icon="undo"
                label="Step back"
                disabled={pending !== null}
                onClick={variation.stepBack}
              />
            )}
            {shown && variation.own.length > 0 && (
              <Button onClick={variation.playOn}>Play on</Button>
            )}
            {asking && (held || thinking) ? (
              <Button
                kind="primary"
                icon="check"
                aria-disabled={thinking}
                onClick={() => held && variation.play(held)}
              >
                {thinking ? "Checking…" : "Check my move"}
              </Button>
            ) : (
              children
            )}
          </div>
        </section>
      </div>
    </Layout>
  );
}
