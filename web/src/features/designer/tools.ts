/** What a tap on the chart does, with each tool in hand. */

import {
  COLOURS,
  type Colour,
  type Draft,
  laneOf,
  lastOf,
  type Point,
  roleOf,
  type Special,
  type Spot,
} from "../../games/becalmed";
import { capitalised } from "../../shell";
import { changed, linked, newSpot, unlinked } from "./edits";

/** The draft, and the spot in hand: a pen goes on from there. */
export interface Workspace {
  readonly draft: Draft;
  readonly selected: string | null;
}

export interface Tool {
  readonly name: string;
  /** For its button: a symbol of the chart, or else an icon of the page. */
  readonly symbol?: string;
  readonly icon?: "pencil" | "trash";
  readonly colour?: Colour;
  readonly addsSpots?: boolean;
  readonly help: string;
  /** `spot` is what was tapped, if not open sea. */
  readonly tap: (workspace: Workspace, at: Point, spot: Spot | undefined) => Workspace;
}

export const SPECIAL_NAMES: Readonly<Record<Special, string>> = {
  white: "Whales",
  orange: "Calm",
  purple: "Wind",
};

const lanePen = (colour: Colour): Tool => ({
  name: capitalised(colour),
  symbol: `spot-${colour}`,
  colour,
  addsSpots: true,
  help: `Tap the sea to lay ${colour}’s spots, from start to berth. Tap another lane’s spot to cross there, or one of ${colour}’s to add spots after it.`,
  tap({ draft, selected }, at, spot) {
    const lane = laneOf(draft, colour) ?? { colour, spots: [] };
    if (spot && lane.spots.includes(spot.name)) return { draft, selected: spot.name };
    const next = spot ?? newSpot(draft, colour, at);
    return { draft: linked(draft, lane, next, selected), selected: next.name };
  },
});

const channelPen: Tool = {
  name: "Channel",
  symbol: "spot-channel",
  addsSpots: true,
  help: "To link two lanes, tap the spot that the channel leaves, the sea for any spots between, then the spot that it joins.",
  tap(workspace, at, spot) {
    const { draft, selected } = workspace;
    const isOnLane = (name = "") => roleOf(draft, name).lanes.length > 0;
    const channels = draft.paths.filter((path) => !path.colour);
    const open = channels.find((path) => path.spots.length === 1 || !isOnLane(lastOf(path)));
    const inHand = isOnLane(selected ?? "")
      ? undefined
      : channels.find((path) => path.spots.includes(selected ?? ""));
    const channel = open ?? (spot ? undefined : inHand);
    if (!channel && !spot) return workspace;
    if (spot && (channel ? channel.spots.includes(spot.name) : !isOnLane(spot.name))) {
      return { draft, selected: spot.name };
    }
    const next = spot ?? newSpot(draft, null, at);
    const path = channel ?? { colour: null, spots: [] };
    return { draft: linked(draft, path, next, open ? null : selected), selected: next.name };
  },
};

const brush = (special: Special, help: string): Tool => ({
  name: SPECIAL_NAMES[special],
  symbol: `spot-${special}`,
  help: `Tap a spot to paint it, and again to clear it. ${help}`,
  tap: (workspace, _, spot) =>
    spot
      ? {
          draft: changed(workspace.draft, spot.name, {
            special: spot.special === special ? null : special,
          }),
          selected: spot.name,
        }
      : workspace,
});

const pointer: Tool = {
  name: "Edit",
  icon: "pencil",
  help: "Drag a spot to move it, with any tool. Tap one to rename it or to take it off a lane.",
  tap: ({ draft }, _, spot) => ({ draft, selected: spot?.name ?? null }),
};

export const eraser: Tool = {
  name: "Erase",
  icon: "trash",
  help: "Tap a spot to remove it. Its neighbours are joined up.",
  tap: (workspace, _, spot) =>
    spot ? { draft: unlinked(workspace.draft, spot.name), selected: null } : workspace,
};

export const FIRST_TOOL = lanePen("red");

export const TOOLS: readonly Tool[] = [
  FIRST_TOOL,
  ...COLOURS.slice(1).map(lanePen),
  channelPen,
  brush("white", "A yacht that lands there is held until it rolls 0 or 6."),
  brush("orange", "A yacht that lands there misses a turn."),
  brush("purple", "A yacht that lands there may roll again."),
  pointer,
  eraser,
];
