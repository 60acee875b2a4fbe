import { useLayoutEffect, useState } from "preact/hooks";
import { saveDraft, savedDraft } from "../../games/becalmed";
import type { Workspace } from "./tools";

const MOST_UNDOS = 1000;

interface Timeline {
  readonly past: readonly Workspace[];
  readonly now: Workspace;
  readonly future: readonly Workspace[];
  /** What made `now`, if more of the same should be undone with it. */
  readonly run?: unknown;
}

export interface History extends Workspace {
  /** Changes that name the same `run`, such as the steps of one drag, are undone together. */
  readonly change: (edit: (workspace: Workspace) => Workspace, run?: unknown) => void;
  readonly undo: (() => void) | undefined;
  readonly redo: (() => void) | undefined;
}

function edited(timeline: Timeline, now: Workspace, run: unknown): Timeline {
  if (now.draft === timeline.now.draft) return { ...timeline, now };
  const continues = run !== undefined && run === timeline.run;
  const past = continues ? timeline.past : [timeline.now, ...timeline.past].slice(0, MOST_UNDOS);
  return { past, now, future: [], run };
}

function undone(timeline: Timeline): Timeline {
  const [now, ...past] = timeline.past;
  return now ? { past, now, future: [timeline.now, ...timeline.future] } : timeline;
}

function redone(timeline: Timeline): Timeline {
  const [now, ...future] = timeline.future;
  return now ? { past: [timeline.now, ...timeline.past], now, future } : timeline;
}

/** The open draft, and the steps that led to it in this visit. */
export function useHistory(): History {
  const [timeline, setTimeline] = useState<Timeline>(() => ({
    past: [],
    now: { draft: savedDraft(), selected: null },
    future: [],
  }));
  const { draft } = timeline.now;
  useLayoutEffect(() => saveDraft(draft), [draft]);

  // Work from another tab or device arrives as one more step, so that Undo can take it back.
  const saved = savedDraft();
  useLayoutEffect(() => {
    setTimeline((last) => edited(last, { ...last.now, draft: savedDraft() }, undefined));
  }, [saved]);

  return {
    ...timeline.now,
    change: (edit, run) => setTimeline((last) => edited(last, edit(last.now), run)),
    undo: timeline.past.length ? () => setTimeline(undone) : undefined,
    redo: timeline.future.length ? () => setTimeline(redone) : undefined,
  };
}
