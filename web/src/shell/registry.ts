/** The games and features, which main.tsx hands over so that the shell imports none of them. */

import type { Feature, Game, Page, Panel, TableSetting, Tag } from "./contract";

export const games: Game[] = [];
export const pages: Page[] = [];
export const panels: Panel[] = [];
export const tableSettings: TableSetting[] = [];
const tags: Tag[] = [];

export function register(newGames: readonly Game[], features: readonly Feature[]): void {
  games.push(...newGames);
  for (const feature of features) {
    pages.push(...(feature.pages ?? []));
    panels.push(...(feature.panels ?? []));
    tableSettings.push(...(feature.settings ?? []));
    tags.push(...(feature.tags ?? []));
  }
}

export function tagOf({ tag }: { tag: string | null }): Tag | undefined {
  return tags.find(({ word }) => word === tag?.split(" ")[0]);
}

export function gameNamed(name: string): Game {
  const game = games.find((candidate) => candidate.name === name);
  if (!game) throw new Error(`There is no game called "${name}" here.`);
  return game;
}
