/**
 * A course being drawn. It may break any rule: the server says which. The options form
 * offers it, which is why it is here and not in the designer.
 */

import { randomHex, stored } from "../../shell";
import type { CourseTable } from "./courses";
import { COLOURS, type Colour, type Point } from "./types";

export const SPECIALS = ["white", "orange", "purple"] as const;
export type Special = (typeof SPECIALS)[number];

export interface Spot extends Point {
  readonly name: string;
  readonly special: Special | null;
}

/** A yacht's lane, or a channel if it has no colour. */
export interface Path {
  readonly colour: Colour | null;
  readonly spots: readonly string[];
}

export interface Draft {
  readonly format: 1;
  /** Which of the profile's courses it is. */
  readonly id: string;
  readonly name: string;
  readonly spots: readonly Spot[];
  readonly paths: readonly Path[];
}

export const newDraft = (): Draft => ({
  format: 1,
  id: randomHex(8),
  name: "",
  spots: [],
  paths: [],
});

const BLANK = newDraft();
const kept = stored("becalmed.draft", BLANK);

/** Changed drafts, by id, until the server has them. */
export const unsent = stored<Readonly<Record<string, Draft>>>("becalmed.unsent-drafts", {});

/** The one that is open in the designer. */
export function savedDraft(): Draft {
  const { format, spots, paths } = kept.value;
  return format === BLANK.format && Array.isArray(spots) && Array.isArray(paths)
    ? kept.value
    : BLANK;
}

/** Whether nothing has been opened in this browser, or it has forgotten what was. */
export const isFirstVisit = () => savedDraft() === BLANK;

export function openDraft(draft: Draft): void {
  kept.value = draft;
}

export function keepDraft(draft: Draft): void {
  unsent.value = { ...unsent.value, [draft.id]: draft };
}

/** Only a change is sent, so a course that was merely looked at does not join the profile's. */
export function saveDraft(draft: Draft): void {
  const last = savedDraft();
  if (draft !== last && draft.id === last.id) keepDraft(draft);
  openDraft(draft);
}

// The first release kept one draft, with no id, and only in the browser.
if (!savedDraft().id) {
  openDraft({ ...savedDraft(), id: BLANK.id });
  keepDraft(savedDraft());
}

export const laneOf = (draft: Draft, colour: Colour) =>
  draft.paths.find((path) => path.colour === colour);

export const spotNamed = (draft: Draft, name: string | null | undefined) =>
  draft.spots.find((spot) => spot.name === name);

export const lastOf = ({ spots }: Path) => spots[spots.length - 1];

/** The lanes that a spot is on, and what it is to them. */
export function roleOf(draft: Draft, name: string) {
  const lanes = draft.paths.filter((path) => path.colour && path.spots.includes(name));
  return {
    lanes: COLOURS.filter((colour) => lanes.some((lane) => lane.colour === colour)),
    isStart: lanes.some((lane) => lane.spots[0] === name),
    isBerth: lanes.some((lane) => lane.spots.length > 1 && lastOf(lane) === name),
  };
}

export function toCourse({ name, spots, paths }: Draft): CourseTable {
  const painted = (special: Special) =>
    spots.filter((spot) => spot.special === special).map((spot) => spot.name);
  return {
    ...(name.trim() && { name: name.trim() }),
    lanes: Object.fromEntries(
      paths.flatMap(({ colour, spots }) => (colour ? [[colour, spots]] : [])),
    ),
    channels: paths.filter((path) => !path.colour).map((path) => path.spots),
    ...Object.fromEntries(SPECIALS.map((special) => [special, painted(special)])),
    positions: Object.fromEntries(spots.map((spot) => [spot.name, [spot.x, spot.y]])),
  };
}
