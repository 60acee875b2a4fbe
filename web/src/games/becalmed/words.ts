/** Labels and prompts. The account of each move comes from the server. */

import { capitalised, listed } from "../../shell";
import {
  type Colour,
  FINISH,
  type Race,
  type RaceProps,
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
  purple: "May roll again",
};

export function heading(sail: Sail): string {
  if (sail.spot === FINISH) return "Finish";
  return sail.astern ? "Astern" : "Ahead";
}

export function progress(yacht: Yacht): string {
  if (yacht.spot === FINISH) return "Home";
  if (yacht.condition === "held") return `${yacht.to_go} to go, held`;
  if (yacht.condition === "becalmed") return `${yacht.to_go} to go, becalmed`;
  return `${yacht.to_go} to go`;
}

export const yachtOf = (race: Race, colour: Colour | null | undefined) =>
  race.yachts.find((yacht) => yacht.colour === colour);

/** What has just happened, in the server's words, and who is in the way of this roll. */
export function news({ last }: Race, log: readonly string[]): string {
  if (!last) return "The yachts are ready.";
  if (last.outcome !== "rolled" || last.blockers.length === 0) return log.join(" ");
  return [...log, `There is no way past ${listed(last.blockers)}, among the whales.`].join(" ");
}

/** The turn that came to nothing for someone at this screen: for whoever is to roll, if it did. */
export function ownSetback(table: RaceProps): string | undefined {
  const { view, seats, setbacks, moves, replay, over } = table;
  // The choices need the room, and are those of someone who has rolled since.
  if (replay || over || (moves.length && view.sails.length)) return;
  const own = setbacks.filter(({ seat }) => seat !== null && seats[seat]?.mine);
  const onTurn = own.find(({ turn }) => view.yachts[turn?.[1] ?? -1]?.colour === view.turn);
  return (onTurn ?? own.pop())?.text;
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
  const rolls = race.phase === "roll" || race.phase === "rolling";
  if (pending.includes(ROLL) || (pending.length && rolls)) return "Rolling…";
  if (pending.length) return pending.includes(STAY) ? "Staying" : "Under way";
  const yacht = capitalised(race.turn);
  return rolls ? `${yacht} to roll` : `${yacht} is choosing`;
}
