import type { Table } from "../table/frames";
import { Loading } from "../ui/controls";

/** In place of the board of a game that was called off or given up. */
export function ClosedTable({ table }: { table: Table }) {
  if (table.replaced_by) return <Loading />; // an Undo's table is about to open
  return (
    <div class="lobby">
      <div class="interlude card stitched stack">
        <h2>{table.waiting ? "This game was called off" : "This game was given up"}</h2>
        <p>Nobody can join it or move in it any more.</p>
        <a class="button primary" href="/">
          Start another game
        </a>
      </div>
    </div>
  );
}
