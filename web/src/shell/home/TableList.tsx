import type { ComponentChildren } from "preact";
import type { Schemas } from "../api";
import { gameNamed } from "../registry";
import { classes } from "../ui/controls";
import { ago, listed } from "../words";
import "./table-list.css";

export type Summary = Schemas["TableSummary"];

function playersOf({ players, yours }: Summary): string {
  if (players.length === 1) return "solo";
  if (yours.length !== 1) return listed(players);
  return `with ${listed(players.filter((_, seat) => seat !== yours[0]))}`;
}

function standing(table: Summary): string {
  if (table.waiting) return "Waiting for players";
  if (!table.ending) return table.your_turn ? "Your turn" : "In play";
  return `${table.ending.headline}, ${table.ending.scores}`;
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
                  <strong>{title}</strong> {!table.waiting && playersOf(table)}
                </span>
                <span class="muted small">
                  <span class={classes(table.your_turn && "tag")}>{standing(table)}</span>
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
