import { useEffect, useRef, useState } from "preact/hooks";
import type { Race } from "../../games/becalmed";
import { api, ask, type Position, type Schemas } from "../../shell";
import "./bets.css";

export type Odds = Schemas["RaceOdds"];
export type Backed = Schemas["Slip"]["on"];

const RETRY_MS = 2000;

export interface Runner {
  readonly on: Backed;
  readonly name: string;
  /** The class that gives it its colour. */
  readonly ink: string;
}

/** Each seat, in its first yacht's colour, and then the draw. */
export function runnersOf({ seats, view }: Position): Runner[] {
  const { yachts } = view as Race;
  const runners = seats.map(({ index, name }) => ({
    on: index,
    name,
    ink: `yacht-${yachts.find(({ seat }) => seat === index)?.colour}`,
  }));
  return [...runners, { on: "draw", name: "Draw", ink: "odds-draw" }];
}

export const chanceOf = (odds: Odds, on: Backed) =>
  on === "draw" ? odds.draw : (odds.win[on] ?? 0);

/** The turn in which the chance of the actual result rose most, if there is a result and it rose. */
export function turningPoint(points: readonly Odds[], winners: readonly number[]) {
  const on: Backed | undefined = winners.length > 1 ? "draw" : winners[0];
  if (on === undefined) return undefined;
  const rises = points
    .map((before, index) => {
      const to = chanceOf(points[index + 1] ?? before, on);
      return { on, index, ply: before.ply, from: chanceOf(before, on), to };
    })
    .filter(({ from, to }) => to > from);
  return rises.sort((one, other) => other.to - other.from - (one.to - one.from))[0];
}

/** The latest odds to arrive. One request runs at a time, so a quick race skips some positions. */
export function useOdds(table: string, ply: number): Odds | null {
  const [odds, setOdds] = useState<Odds | null>(null);
  const [failures, setFailures] = useState(0);
  const waiting = useRef(false);
  useEffect(() => {
    if (waiting.current || odds?.ply === ply) return;
    waiting.current = true;
    const params = { path: { table_id: table }, query: { ply } };
    ask(api.GET("/ui/tables/{table_id}/odds", { params })).then(
      (priced) => {
        waiting.current = false;
        setOdds(priced);
      },
      // The table itself says when the server is away.
      () =>
        setTimeout(() => {
          waiting.current = false;
          setFailures(failures + 1);
        }, RETRY_MS),
    );
  }, [table, ply, odds, failures]);
  return odds;
}
