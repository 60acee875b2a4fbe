import found from "../generated/features";
import type { Feature, Game } from "./contract";

const features: readonly Feature[] = found;

export const games = features
  .flatMap((feature) => feature.games ?? [])
  .sort((one, other) => (one.order ?? features.length) - (other.order ?? features.length));
export const pages = features.flatMap((feature) => feature.pages ?? []);
export const panels = features.flatMap((feature) => feature.panels ?? []);
export const tableSettings = features.flatMap((feature) => feature.settings ?? []);

export function gameNamed(name: string): Game {
  const game = games.find((candidate) => candidate.name === name);
  if (!game) throw new Error(`There is no game called "${name}" here.`);
  return game;
}
