import type { Feature } from "../shell";
import { bets } from "./bets/feature";
import { coach } from "./coach/feature";
import { companion } from "./companion/feature";
import { designer } from "./designer/feature";
import { solo } from "./solo/feature";

/** Their tiles, switches and panels appear in this order. */
export const FEATURES: readonly Feature[] = [coach, bets, solo, companion, designer];
