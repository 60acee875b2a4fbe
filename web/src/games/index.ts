import type { Game } from "../shell";
import { becalmed } from "./becalmed/game";
import { calico } from "./calico/game";

/** In their order on the home page. */
export const GAMES: readonly Game[] = [calico, becalmed];
