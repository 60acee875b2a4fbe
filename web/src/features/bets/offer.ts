import { coins } from "./book";

const LONGEST_SHOT = 1 / 1000;

export type Offer = { stake: number; prize: number } | { refusal: string };

/** What a stake, as it was typed, would get back; or why the server would not take it. */
export function offerFor(typed: string, purse: number, chance: number): Offer {
  const stake = Number(typed);
  if (!Number.isInteger(stake) || stake < 1) {
    return { refusal: "A stake is a whole number of coins, 1 or more." };
  }
  if (stake > purse) return { refusal: `Your purse holds only ${coins(purse)}.` };
  if (chance < LONGEST_SHOT) return { refusal: "That is too unlikely to bet on." };
  const prize = Math.floor(stake / chance);
  if (prize > stake) return { stake, prize };
  return { refusal: `That is so likely that ${coins(stake)} would win nothing.` };
}
