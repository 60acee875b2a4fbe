/** The game on the real table. Every tap is stored at once, so a reload loses nothing. */

import { BOARDS, blankQuilt, GOAL_SPACES, openSpaces, type QuiltData } from "../../games/calico";
import { profile, type Schemas, stored } from "../../shell";

export type Cat = Schemas["CalicoCat"];
export type Style = Schemas["DealRequest"]["style"];
export type Ties = NonNullable<Schemas["TappedGame"]["ties"]>;

export interface Player {
  readonly name: string;
  /** Null until its printed edge has been confirmed. */
  readonly board: string | null;
  readonly offer: readonly string[];
  /** What lies in each slot: a goal on a goal space, or a patch on a space, in hand or for sale. */
  readonly tiles: Readonly<Record<string, string>>;
  /** Tokens that the player has counted, by cat or colour. */
  readonly held: Readonly<Record<string, number>>;
}

export interface RealGame {
  readonly id: string;
  readonly style: Style;
  readonly ties: Ties;
  readonly cats: Cat[];
  readonly count: number;
  /** Always four, so that a slip of the count loses nobody's quilt. */
  readonly players: readonly Player[];
  /** Whose phone this is. */
  readonly mine: number;
  readonly ticked: readonly string[];
  /** The sheet as it was last kept in the statistics. */
  readonly kept: string | null;
}

export const COPIES = 3;
export const SPACES = openSpaces(blankQuilt("teal"));
export const HAND = ["hand 1", "hand 2"];
export const MARKET = ["market 1", "market 2", "market 3"];

const NOBODY: Player = { name: "", board: null, offer: [], tiles: {}, held: {} };

function newGame(last?: RealGame): RealGame {
  return {
    id: Date.now().toString(36),
    style: last?.style ?? "standard",
    ties: last?.ties ?? "buttons",
    cats: [],
    count: last?.count ?? 2,
    players: BOARDS.map((_, seat) => ({ ...NOBODY, name: last?.players[seat]?.name ?? "" })),
    mine: last?.mine ?? 0,
    ticked: [],
    kept: null,
  };
}

export const game = stored("companion", newGame());

/** The same players, with empty quilts. */
export function startNewGame(): void {
  game.value = newGame(game.value);
}

export function change(parts: Partial<RealGame>): void {
  game.value = { ...game.value, ...parts };
}

export function playerAt(seat: number): Player {
  return game.value.players[seat] ?? NOBODY;
}

export function changePlayer(seat: number, parts: Partial<Player>): void {
  const { players } = game.value;
  change({ players: players.map((each, at) => (at === seat ? { ...each, ...parts } : each)) });
}

/** Other cats earn other tokens, so any that were counted are forgotten. */
export function setCats(cats: Cat[]): void {
  change({ cats, players: game.value.players.map((player) => ({ ...player, held: {} })) });
}

export function setCount(count: number): void {
  change({ count, mine: game.value.mine < count ? game.value.mine : 0 });
}

export function seats(): number[] {
  return Array.from({ length: game.value.count }, (_, seat) => seat);
}

export function nameOf(seat: number): string {
  const own = seat === game.value.mine ? profile.value.name : null;
  return playerAt(seat).name.trim() || own || `Player ${seat + 1}`;
}

export function goalSlots(): string[] {
  return game.value.style === "family" ? [] : GOAL_SPACES;
}

export function filled({ tiles }: Player, slots: readonly string[]): string[] {
  return slots.flatMap((slot) => tiles[slot] ?? []);
}

export function emptySlots({ tiles }: Player, slots: readonly string[]): string[] {
  return slots.filter((slot) => !tiles[slot]);
}

export function isFinished(player: Player): boolean {
  return player.board !== null && emptySlots(player, [...goalSlots(), ...SPACES]).length === 0;
}

export function quiltOf({ board, tiles }: Player): QuiltData {
  const goals = goalSlots().map((slot) => tiles[slot] ?? null);
  const sewn = Object.entries(tiles).filter(([slot]) => SPACES.includes(slot));
  return { ...blankQuilt(board ?? "teal", goals), sewn: Object.fromEntries(sewn) };
}

export function tappedQuilt(seat: number): Schemas["TappedQuilt"] {
  const player = playerAt(seat);
  const { board, sewn } = quiltOf(player);
  return { name: nameOf(seat), board, sewn, goals: filled(player, goalSlots()), held: player.held };
}
