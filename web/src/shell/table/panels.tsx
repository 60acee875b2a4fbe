import { useCallback } from "preact/hooks";
import type { Mark, Panel, PanelContext, PanelProps, Position } from "../contract";
import { panels } from "../registry";
import { Deferred } from "../ui/Failure";
import type { Table } from "./frames";
import type { Marks } from "./marks";

/** What features' panels need from the table or the replay that holds them. */
export interface PanelHost {
  readonly context: PanelContext;
  readonly marks: Marks;
  readonly seek?: (ply: number) => void;
  readonly open?: PanelProps["open"];
  /** While hands are hidden there are no panels, since any might speak of one. */
  readonly curtained: boolean;
  /** Nor in a guided game or a puzzle, which their advice would spoil. */
  readonly guided?: boolean;
}

export function panelContext(
  table: Table,
  position: Position,
  rest: Pick<PanelContext, "moves" | "replay">,
): PanelContext {
  const { game, tag, version, practice } = table;
  const outcome = table.ending?.outcome ?? null;
  return { ...position, outcome, game, tag, version, practice, finished: table.over, ...rest };
}

export function panelsAt(
  place: Panel["place"],
  { context, curtained, guided }: PanelHost,
): Panel[] {
  if (curtained || guided) return [];
  return panels.filter((panel) => panel.place === place && panel.when(context));
}

interface SlotProps {
  panel: Panel;
  host: PanelHost;
  close?: () => void;
}

export function PanelSlot({ panel, host, close = () => {} }: SlotProps) {
  const { context, marks, open = () => {} } = host;
  const mark = useCallback(
    (list: readonly Mark[]) => marks.set(panel.id, context.ply, list),
    [marks.set, panel.id, context.ply],
  );
  const seek = (ply: number, list: readonly Mark[] = []) => {
    host.seek?.(ply);
    marks.set(panel.id, ply, list);
  };
  return <Deferred load={panel.load} props={{ ...context, mark, close, seek, open }} />;
}
