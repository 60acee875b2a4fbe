/** Which arrangement suits the room that the table has. layout.css draws each. */

import { QUILT_BOX } from "../pieces/Quilt";

export interface Layout {
  /**
   * `wide`: a column on each side of the quilt. `panel`: one column beside it. `slim`: a narrow
   * column, with the players above. `low`: a phone on its side. The others are upright.
   */
  readonly name: "wide" | "panel" | "slim" | "low" | "tablet" | "phone";
  /** The shape of the cats' cards. */
  readonly cats: "broad" | "tall" | "squat";
  /** Whether all but the quilt is cut down to its least. */
  readonly cramped?: boolean;
  /** What has room to lie on the table. The rest is a tap away. */
  readonly miniatures?: boolean;
  readonly goals?: boolean;
  readonly conditions?: boolean;
  /** How much larger than usual everything is drawn, on a large screen. */
  readonly scale?: number;
  /** The quilt's width in rem, where the columns beside it take what it leaves. */
  readonly quilt?: number;
}

interface Game {
  readonly players: number;
  readonly goals: boolean;
  readonly scenario: boolean;
  /** The bar tells what happens in a replay, so no line under the quilt need. */
  readonly replay: boolean;
}

const ASPECT = QUILT_BOX.width / QUILT_BOX.height;
/** The quilt's least share of the table's height: with the bar, three quarters of the window. */
const SHARE = 0.81;

// In em, each with its gaps.
const STATUS = 4.5;
const MARGINS = 1.25;
const SLIM_COLUMN = 12;
const ONE_COLUMN = 22.25;
const TWO_COLUMNS = 37;

function landscape(width: number, height: number, game: Game): Layout {
  const { players, scenario } = game;
  const alone = players === 1;
  const scale = Math.max(1, Math.min(height / 48, width / 85));
  const tallest = (height - (game.replay ? MARGINS : STATUS) * scale) * ASPECT;
  const between = Math.min(tallest, width - TWO_COLUMNS * scale);
  const beside = Math.min(tallest, width - ONE_COLUMN * scale);
  const columns = { scale, miniatures: !alone, conditions: alone && scenario };
  const fillsTwoColumns = players + Number(game.goals) + Number(scenario) >= 3;
  if (fillsTwoColumns && height >= 40 && between >= 0.94 * tallest) {
    const goals = height >= 44 || !columns.conditions;
    return { ...columns, name: "wide", cats: "broad", goals, quilt: between };
  }
  const least = SHARE * height * ASPECT;
  if (beside < least) return { name: "slim", cats: "squat", cramped: width - SLIM_COLUMN < least };
  const spare = alone && !scenario;
  const goals = spare || height >= 44;
  return { ...columns, name: "panel", cats: spare ? "broad" : "tall", goals, quilt: beside };
}

/** `width` and `height` are in rem, so that larger text gets the layout of a smaller screen. */
export function layoutFor(width: number, height: number, game: Game): Layout {
  if (width >= 44 && height >= 37 && width > height) return landscape(width, height, game);
  if (width >= 34 && width > height * 1.2) {
    const quilt = Math.min((height - 0.5) * ASPECT, width - ONE_COLUMN);
    if (height >= 31) return { name: "low", cats: width - quilt < 27 ? "broad" : "tall", quilt };
    return { name: "low", cats: height >= 20 ? "tall" : "squat", cramped: true, quilt };
  }
  if (width >= 44 && height >= 56)
    return { name: "tablet", cats: "broad", miniatures: game.players > 1 };
  if (height >= 47) return { name: "phone", cats: "tall", goals: true };
  if (height >= 43) return { name: "phone", cats: "squat", goals: true };
  // With large text the table must scroll anyway, and its words need the whole width.
  return { name: "phone", cats: "squat", cramped: height < 41 && width >= 19 };
}
