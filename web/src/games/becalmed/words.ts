/** The race in plain words. The log has the full account; these are for a glance. */

import { capitalised, listed } from "../../shell";
import {
  type Colour,
  FINISH,
  type Race,
  type RaceEvent,
  ROLL,
  type Sail,
  STAY,
  type Yacht,
} from "./types";

export const LANDINGS: Readonly<Record<Sail["kind"], string>> = {
  plain: "Open water",
  start: "Start",
  berth: "Home!",
  white: "Held by whales",
  orange: "Miss a turn",
  purple: "May throw again",
};

export function heading(sail: Sail): string {
  if (sail.spot === FINISH) return "Finish";
  return sail.astern ? "Astern" : "Ahead";
}

export function progress(yacht: Yacht): string {
  if (yacht.spot === FINISH) return "Home";
  return `${yacht.to_go} to go${yacht.condition === "free" ? "" : `, ${yacht.condition}`}`;
}

export const yachtOf = (race: Race, colour: Colour | null | undefined) =>
  race.yachts.find((yacht) => yacht.colour === colour);

function landed(race: Race, event: RaceEvent): string {
  const yacht = yachtOf(race, event.yacht);
  if (yacht?.spot === FINISH) return "is home!";
  if (race.phase === "wind") return "has caught the wind.";
  if (yacht?.condition === "held") return "is held by whales until it rolls 0 or 6.";
  if (yacht?.condition === "becalmed") return "is becalmed, and will miss a turn.";
  return `sailed ${event.die}.`;
}

function happened(race: Race, event: RaceEvent): string {
  const rolled = `rolled ${event.die}`;
  const blockers = `${listed(event.blockers)} among the whales`;
  switch (event.outcome) {
    case "rolled":
      return event.blockers.length ? `${rolled}, and cannot pass ${blockers}.` : `${rolled}.`;
    case "nought":
      return `${rolled}, and does not move.`;
    case "held":
      return `${rolled}, and is still held by the whales.`;
    case "freed":
      return `${rolled}, and is free of the whales.`;
    case "forfeit":
      return event.blockers.length
        ? `${rolled}, but is blocked by ${blockers}: the turn is forfeit.`
        : `${rolled}, but has nowhere to land: the turn is forfeit.`;
    case "stayed":
      return "let the wind go.";
    case "sailed":
      return landed(race, event);
  }
}

/** What has just happened. */
export function news(race: Race): string {
  const { last } = race;
  if (!last) return "The yachts are ready.";
  const missed = last.missed.map(
    (colour) => `${capitalised(colour)} is becalmed and misses a turn.`,
  );
  return [`${capitalised(last.yacht)} ${happened(race, last)}`, ...missed].join(" ");
}

/** What the player on turn has to do. */
export function prompt(race: Race): string {
  switch (race.phase) {
    case "roll":
      return yachtOf(race, race.turn)?.condition === "held"
        ? "Roll 0 or 6 to get free"
        : "Roll the die";
    case "rolling":
      return "Enter the roll";
    case "sail":
      return race.sails.length === 1
        ? `Sail ${race.die}: one way only`
        : `Sail ${race.die}: choose where`;
    case "freed":
      return race.sails.length ? "Sail 6, or roll again" : "No way to sail 6: roll again";
    case "wind":
      return "Roll again, or stay";
    case "over":
      return "The race is over";
  }
}

/** What the table is waiting for, when there is nothing to do. */
export function waitingFor(race: Race, pending: readonly string[]): string {
  if (!race.turn) return prompt(race);
  if (pending.includes(ROLL)) return "Rolling…";
  if (pending.length) return pending.includes(STAY) ? "Staying" : "Under way";
  const rolls = race.phase === "roll" || race.phase === "rolling";
  return `${capitalised(race.turn)} ${rolls ? "to roll" : "is choosing"}`;
}
