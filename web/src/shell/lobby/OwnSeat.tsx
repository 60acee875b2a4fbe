import { useEffect, useState } from "preact/hooks";
import { api, ask, atTable } from "../api";
import { ownSeats, type Table } from "../table/frames";
import { Choice } from "../ui/controls";
import { showError } from "../ui/messages";

/** A seat, null for none, or undefined while the question is open. */
type Answer = number | null | undefined;

/** At a shared screen, asks whose game counts in this profile's statistics. */
export function OwnSeat({ table }: { table: Table }) {
  const [sending, setSending] = useState<Answer>(undefined);
  const here = ownSeats(table);
  const own = here.filter((seat) => !table.seats[seat]?.guest);
  const stored: Answer = own.length > 1 ? undefined : (own[0] ?? null);
  useEffect(() => setSending(undefined), [stored]);
  if (table.practice || (here.length < 2 && own.length === here.length)) return null;

  const choose = (seat: Answer = null) => {
    setSending(seat);
    const request = { ...atTable(table.id), body: { seat } };
    ask(api.PUT("/ui/tables/{table_id}/own-seat", request)).catch((error) => {
      setSending(undefined);
      showError(error);
    });
  };
  return (
    <Choice<Answer>
      label="Which seat is yours?"
      help="Only that seat’s game counts in your statistics."
      value={sending === undefined ? stored : sending}
      options={[
        ...here.map((seat) => [seat, <bdi key={seat}>{table.seats[seat]?.name}</bdi>] as const),
        [null, "None"],
      ]}
      onChange={choose}
    />
  );
}
