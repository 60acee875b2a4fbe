/** Each way of changing a draft. All return a new one, which is what makes undo simple. */

import type { Colour, Draft, Path, Point, Spot } from "../../games/becalmed";

const CHANNEL_INITIAL = "c";

/** Drops what an edit has left with no purpose: empty paths, and spots on no path. */
function withPaths(draft: Draft, paths: readonly Path[]): Draft {
  const used = new Set(paths.flatMap((path) => path.spots));
  return {
    ...draft,
    paths: paths.filter((path) => path.spots.length > 0),
    spots: draft.spots.filter((spot) => used.has(spot.name)),
  };
}

export function newSpot(draft: Draft, colour: Colour | null, { x, y }: Point): Spot {
  const initial = colour?.charAt(0) ?? CHANNEL_INITIAL;
  const taken = new Set(draft.spots.map((spot) => spot.name));
  let number = colour ? 0 : 1;
  while (taken.has(initial + number)) number++;
  return { name: initial + number, x, y, special: null };
}

/** Puts a spot, new or old, on a path, new or old: after the spot `after`, or else at its end. */
export function linked(draft: Draft, path: Path, spot: Spot, after: string | null): Draft {
  const place = path.spots.indexOf(after ?? "") + 1 || path.spots.length;
  const longer = {
    ...path,
    spots: [...path.spots.slice(0, place), spot.name, ...path.spots.slice(place)],
  };
  return {
    ...draft,
    spots: draft.spots.includes(spot) ? draft.spots : [...draft.spots, spot],
    paths: draft.paths.includes(path)
      ? draft.paths.map((other) => (other === path ? longer : other))
      : [...draft.paths, longer],
  };
}

/** Takes a spot off one path, or off all. Its neighbours are joined up. */
export function unlinked(draft: Draft, name: string, only?: Path): Draft {
  const without = (path: Path) => ({ ...path, spots: path.spots.filter((spot) => spot !== name) });
  return withPaths(
    draft,
    draft.paths.map((path) => (!only || path === only ? without(path) : path)),
  );
}

export const withoutPath = (draft: Draft, path: Path): Draft =>
  withPaths(
    draft,
    draft.paths.filter((other) => other !== path),
  );

export function changed(draft: Draft, name: string, change: Partial<Spot>): Draft {
  const rename = (spot: string) => (spot === name ? (change.name ?? name) : spot);
  return {
    ...draft,
    spots: draft.spots.map((spot) => (spot.name === name ? { ...spot, ...change } : spot)),
    paths: draft.paths.map((path) => ({ ...path, spots: path.spots.map(rename) })),
  };
}
