/**
 * What has been entered in the new-table form. It only changes when the person changes it: what
 * one entry does to another is worked out afresh each time, so that undoing it gives the other back.
 */

import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { ownName, profile } from "../account";
import type { Game, Options, SeatRequest, Switches, TableSetting } from "../contract";
import { stored } from "../stored";

export const HERE = "here";
export const OPEN = "open";

export interface SeatEntry {
  /** `HERE`, `OPEN` or a bot's level. */
  readonly kind: string;
  readonly name: string;
  /** The seat of whoever opened the form. */
  readonly own?: boolean;
}

export interface Entries {
  readonly players: number;
  /** As many as the game could have. */
  readonly seats: readonly SeatEntry[];
  readonly choices: Options;
  readonly clock?: number;
  readonly switches: Partial<Switches>;
}

export function isPerson(kind: string): boolean {
  return kind === HERE || kind === OPEN;
}

function kindOf(seat: SeatRequest): string {
  return "name" in seat ? HERE : "bot" in seat ? seat.bot : OPEN;
}

export function requestFor({ kind, name }: SeatEntry): SeatRequest {
  if (kind === HERE) return { name: name.trim() || ownName() };
  return kind === OPEN ? { open: true } : { bot: kind };
}

export function swapped<Item>(items: readonly Item[], one: number, other: number): Item[] {
  return items.map((item, at) => items[at === one ? other : at === other ? one : at] ?? item);
}

/** How many play, and every seat in order. One's own comes first if it would be left out. */
export function seating(game: Game, entries: Entries) {
  const limit = game.seatLimit?.(entries.choices);
  const most = limit?.most ?? game.players.most;
  const players = Math.min(entries.players, most);
  const own = entries.seats.findIndex((seat) => seat.own && seat.kind === HERE);
  const everySeat = own < players ? entries.seats : swapped(entries.seats, own, 0);
  return { players, most, why: limit?.why, everySeat };
}

/** Each setting as it now stands, and why, if it is overruled. */
export function settled(
  settings: readonly TableSetting[],
  seats: readonly SeatRequest[],
  switches: Partial<Switches>,
) {
  function isOn(key: keyof Switches): boolean {
    const setting = settings.find((each) => each.key === key);
    return !!setting && (switches[key] ?? setting.initial) && !setting.overruled?.(seats, isOn);
  }
  return settings.map((each) => ({
    ...each,
    on: isOn(each.key),
    why: each.overruled?.(seats, isOn),
  }));
}

/** The forms that were left without starting a game. */
const unfinished = stored<Readonly<Record<string, Entries | undefined>>>("set-ups", {});

/** A way into the form. */
export interface Opening {
  game: Game;
  /** Who sits in the other seats, until the form is changed. */
  rival: SeatRequest;
  /** The choices to begin with. */
  preset?: Options;
  switches?: Partial<Switches>;
}

/** Entries that outlast the form. Each way into it has its own, over which its presets are laid. */
export function useEntries({ game, rival, preset = {}, switches = {} }: Opening) {
  const key = [game.name, ...Object.keys({ ...rival, ...preset, ...switches })].join(" ");
  const blank: Entries = {
    players: 2,
    seats: [
      { kind: HERE, name: profile.value.name ?? "", own: true },
      ...Array.from({ length: game.players.most - 1 }, () => ({ kind: kindOf(rival), name: "" })),
    ],
    choices: preset,
    switches,
  };
  const [left, setLeft] = useState(unfinished.peek()[key]);
  const first = left
    ? {
        ...left,
        choices: { ...left.choices, ...preset },
        switches: { ...left.switches, ...switches },
      }
    : blank;
  const entries = useSignal(first);
  const save = (saved?: Entries) => {
    unfinished.value = { ...unfinished.value, [key]: saved };
  };
  const enter = (changed: Partial<Entries>) => {
    entries.value = { ...entries.value, ...changed };
    save(entries.value);
  };
  return {
    entries: entries.value,
    first,
    resumed: !!left,
    enter,
    choose: (changed: Options) => enter({ choices: { ...entries.value.choices, ...changed } }),
    forget: () => save(),
    clear() {
      save();
      setLeft(undefined);
      entries.value = blank;
    },
  };
}
