import type { Feature, Game } from "../shell";
import { Cover } from "./Cover";

export const becalmed: Game = {
  name: "becalmed",
  title: "Becalmed",
  blurb: "Race a yacht across the Atlantic, past whales and calms, on the roll of a die.",
  order: 2,
  players: { least: 2, most: 4 },
  hiddenHands: false,
  Art: Cover,
  load: () => import("./game"),
};

export default { games: [becalmed] } satisfies Feature;
