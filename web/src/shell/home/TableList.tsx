import type { ComponentChildren } from "preact";
import type { Schemas } from "../api";
import { gameNamed } from "../registry";
import { classes } from "../ui/controls";
import { ago, listed, standIn } from "../words";
import "./table-list.css";

export type Summary = Schemas["TableSummary"];

function playersOf({ players, yours, stand_ins }: Summary): string {
  if (players.length === 1) return "solo";
  const names = players.map((name, seat) => (stand_ins.includes(seat) ? standIn(name) : name));
  if (yours.length !== 1) return listed(names);
  return `with ${listed(names.filter((_, seat) => seat !== yours[0]))}`;
}

function hasYourStandIn({ yours, stand_ins }: Summary): boolean {
  return yours.some((seat) => stand_ins.includes(seat));
}

export function needsYou(table: Summary): boolean {
  const { over, your_turn, invited, seat_taken } = table;
  return !over && (your_turn || invited || seat_taken || hasYourStandIn(table));
}

function standing(table: Summary): string {
  if (table.ending) {
    const { headline, scores } = table.ending;
    const result = gameNamed(table.game).hasPoints ? `${headline}, ${scores}` : headline;
    return hasYourStandIn(table) ? `${result} · a bot finished for you` : result;
  }
  if (table.seat_taken) return "Your seat was moved to another device";
  if (table.invited) return "Invited to a rematch";
  if (table.waiting) return "Waiting for players";
  if (table.your_turn) return "Your turn";
  return hasYourStandIn(table) ? "A bot is playing for you" : "In play";
}

interface TableListProps {
  tables: readonly Summary[];
  /** Buttons for each row. */
  actions?: (table: Summary) => ComponentChildren;
}

export function TableList({ tables, actions }: TableListProps) {
  return (
    <ul class={classes("table-list", actions && "with-actions")}>
      {tables.map((table) => {
        const { title, Art } = gameNamed(table.game);
        return (
          <li key={table.id}>
            <a href={`/t/${table.id}`}>
              <span class="game-art" aria-hidden="true">
                <Art />
              </span>
              <span class="table-words">
                <span>
                  <strong>{title}</strong> {(table.invited || !table.waiting) && playersOf(table)}
                </span>
                <span class="muted small">
                  <span class={classes(needsYou(table) && "tag")}>{standing(table)}</span>
                  {table.practice && " · practice"} · {ago(table.changed_at)}
                </span>
              </span>
            </a>
            {actions?.(table)}
          </li>
        );
      })}
    </ul>
  );
}
