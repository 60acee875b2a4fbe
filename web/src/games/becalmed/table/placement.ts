/** Where each yacht is drawn, with a move that the server has yet to answer already made. */

import { useRef } from "preact/hooks";
import {
  type Chart,
  type ChartSpot,
  type Colour,
  FINISH,
  type Point,
  type RaceProps,
  type Yacht,
} from "../types";

const SHARED_SPOT_SHIFT = 16;

export interface PlacedYacht extends Point {
  readonly yacht: Yacht;
  readonly spot: string;
  /** How it has just come here, if it has. */
  readonly route: readonly ChartSpot[];
}

export function usePlacedYachts(
  { view, pending, steps }: RaceProps,
  chart: Chart,
  locate: (names: readonly string[]) => ChartSpot[],
): PlacedYacht[] {
  // The rules say only that a yacht is home, so remember the berth that it was seen to reach.
  const berths = useRef(new Map<Colour, ChartSpot>()).current;
  const berthOf = (colour: Colour) =>
    berths.get(colour) ??
    chart.spots.find((spot) => spot.symbol === "spot-berth" && spot.lanes.includes(colour));
  const sent = view.sails.find((sail) => pending.includes(sail.move));

  const onSpots = view.yachts.flatMap((yacht) => {
    const { colour } = yacht;
    const sailing = colour === view.turn ? sent : undefined;
    const route = locate(sailing?.route ?? (colour === view.last?.yacht ? view.last.route : []));
    const isHome = (sailing ?? yacht).spot === FINISH;
    const spot = route[route.length - 1] ?? (isHome ? berthOf(colour) : locate([yacht.spot])[0]);
    if (isHome && spot) berths.set(colour, spot);
    return spot ? [{ yacht, spot, route: sailing || steps.length ? route : [] }] : [];
  });

  return onSpots.map(({ yacht, spot, route }) => {
    const sharing = onSpots.filter((other) => other.spot === spot).map((other) => other.yacht);
    const shift = SHARED_SPOT_SHIFT * (sharing.indexOf(yacht) - (sharing.length - 1) / 2);
    return { yacht, route, spot: spot.name, x: spot.x + shift, y: spot.y + shift / 2 };
  });
}
