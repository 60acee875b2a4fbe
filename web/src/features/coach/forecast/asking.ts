/** Fetching a seat's forecast as the game goes on. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { View } from "../../../games/calico";
import { api, ask, type Position, type Schemas, useRetry } from "../../../shell";

export interface Answer {
  /** The position that it is for. */
  readonly at: Position<View>;
  readonly forecast: Schemas["Forecast"] | null;
}

const subjectOf = ({ table, seat }: Position) => `${table} ${seat}`;

/** Changes with each of the seat's own decisions. Rivals' moves between them change too little. */
export function momentOf(at: Position<View>): string {
  const { view, seat, actor, ply } = at;
  const quilt = view.players[seat ?? 0]?.quilt;
  const waiting = [view.cats.length, quilt?.goals.length, quilt?.last];
  return `${subjectOf(at)} ${actor === seat ? ply : waiting}`;
}

/**
 * The seat's latest forecast, which stays until the next one comes. One request runs at a time, so
 * answers come in order, and quick play skips some positions.
 */
export function useAnswer(at: Position<View>): { answer?: Answer; error?: unknown } {
  const [answer, setAnswer] = useState<Answer>();
  const [settled, setSettled] = useState<{ moment: string; error?: unknown }>();
  const asking = useRef(false);
  const moment = momentOf(at);

  useEffect(() => {
    if (asking.current || settled?.moment === moment) return;
    asking.current = true;
    const params = { path: { table_id: at.table }, query: { seat: at.seat ?? 0, ply: at.ply } };
    const settle = (error?: unknown) => {
      asking.current = false;
      setSettled({ moment, error });
    };
    ask(api.GET("/ui/tables/{table_id}/forecast", { params })).then((forecast) => {
      setAnswer({ at, forecast });
      settle();
    }, settle);
  }, [moment, settled]);
  useRetry(settled?.error, () => setSettled(undefined));

  const ours = answer && subjectOf(answer.at) === subjectOf(at);
  return { answer: ours ? answer : undefined, error: settled?.error };
}
