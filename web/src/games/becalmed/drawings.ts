/** The profile's own courses. The server keeps them, since a browser may clear its storage. */

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { api, ask, profile, useLoad } from "../../shell";
import { type Course, readCourseFile } from "./courses";
import {
  type Draft,
  isFirstVisit,
  keepDraft,
  newDraft,
  openDraft,
  savedDraft,
  toCourse,
  unsent,
} from "./draft";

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
  const latest = onServer.value.find(({ id }) => id === open.id || isFirstVisit());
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

function drawings(): Draft[] {
  const unchanged = onServer.value.filter(({ id }) => !(id in unsent.value));
  return [...Object.values(unsent.value), ...unchanged].filter(isDrawn);
}

export async function draftOf(course: Course): Promise<Draft> {
  return { ...newDraft(), ...(await ask(api.POST("/ui/becalmed/draft", { body: { course } }))) };
}

/** The file's course joins the profile's, unless it is one of them already. */
export async function keepCourseFile(file: File): Promise<Draft> {
  const draft = await draftOf(await readCourseFile(file));
  const known = drawings().find((each) => spelt(each) === spelt(draft));
  if (!known) keepDraft(draft);
  return known ?? draft;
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
  // The profile is fetched again on each return to the tab, perhaps from work on another device.
  useLoad(() => inTurn(fetchAll), [profile.value]);
  const { error } = useLoad(() => inTurn(sendAll), [useSettled(unsent.value)]);
  return { drawings: drawings(), error };
}
