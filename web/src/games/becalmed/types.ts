import type { Schemas, TableProps } from "../../shell";

export type Race = Schemas["RaceJson"];
export type Yacht = Schemas["YachtJson"];
export type Sail = Schemas["SailJson"];
export type Chart = Schemas["Chart"];
export type ChartLabel = Schemas["ChartLabel"];
export type ChartSpot = Schemas["ChartSpot"];
export type Rect = Schemas["ChartFrame"];

export type RaceProps = TableProps<Race>;
export type Colour = Yacht["colour"];
export type SpotKind = Sail["kind"];

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const COLOURS: readonly Colour[] = ["red", "green", "blue", "yellow"];
export const ROLL = "roll";
export const STAY = "stay";
export const FINISH = "finish";
