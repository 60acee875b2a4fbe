/** The profile's own courses. The server keeps them, since a browser may clear its storage. */

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { api, ask, useLoad } from "../../shell";
import { type Draft, openDraft, savedDraft, toCourse, unsent } from "./draft";

const PAUSE_MS = 300;

/** What the server has, the last to be changed first. */
const onServer = signal<readonly Draft[]>([]);

let queue = Promise.resolve();

/** One exchange at a time, so that an old version never overtakes a new one. */
function inTurn(exchange: () => Promise<void>): Promise<void> {
  queue = queue.then(exchange, exchange);
  return queue;
}

const isDrawn = (draft: Draft) => draft.spots.length > 0;
const spelt = (draft: Draft) => JSON.stringify(toCourse(draft));

async function fetchAll(): Promise<void> {
  const open = savedDraft();
  const drawings = await ask(api.GET("/ui/becalmed/drawings"));
  onServer.value = drawings.map((drawing) => ({ ...drawing, format: 1 }));
  if (open !== savedDraft() || open.id in unsent.value) return;
  // Another device may have changed the open course, or this browser may have forgotten it.
  const latest = onServer.value.find(({ id }) => id === open.id || !isDrawn(open));
  if (latest && spelt(latest) !== spelt(open)) openDraft(latest);
}

async function send(draft: Draft): Promise<void> {
  const params = { path: { drawing_id: draft.id } };
  const paths = draft.paths.map((path) => ({ ...path, spots: [...path.spots] }));
  const body = { name: draft.name, spots: [...draft.spots], paths };
  await ask(api.PUT("/ui/becalmed/drawings/{drawing_id}", { params, body }));
  onServer.value = [draft, ...onServer.value.filter(({ id }) => id !== draft.id)];
  const { [draft.id]: latest, ...others } = unsent.value;
  if (latest === draft) unsent.value = others;
}

/** One that is refused holds up no other, such as the deletion that would make room for it. */
async function sendAll(): Promise<void> {
  const failures: unknown[] = [];
  for (const draft of Object.values(unsent.value)) {
    await send(draft).catch((error) => failures.push(error));
  }
  if (failures.length) throw failures[0];
}

/** The value, once it has stopped changing for a moment. */
export function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

/** The profile's courses, and why the latest changes are not on the server, if they are not. */
export function useDrawings(): { drawings: Draft[]; error: unknown } {
  useLoad(() => inTurn(fetchAll), []);
  const { error } = useLoad(() => inTurn(sendAll), [useSettled(unsent.value)]);
  const unchanged = onServer.value.filter(({ id }) => !(id in unsent.value));
  return { drawings: [...Object.values(unsent.value), ...unchanged].filter(isDrawn), error };
}
