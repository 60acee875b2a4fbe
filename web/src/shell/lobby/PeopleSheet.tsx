import { useState } from "preact/hooks";
import { api, ask, atTable } from "../api";
import { useAction } from "../hooks";
import { navigate } from "../router";
import { ownSeats, type Table } from "../table/frames";
import { Button } from "../ui/controls";
import { Sheet } from "../ui/Sheet";
import { isolated } from "../words";
import { Seats, seatBot } from "./Seats";
import { ShareLink } from "./ShareLink";

type Offer = Parameters<typeof ShareLink>[0] & { advice: string };

function watchLink(id: string): Offer {
  return {
    label: "Link to watch",
    advice: "Anyone with this link can watch. They see no hands, and cannot play.",
    request: () => api.GET("/ui/tables/{table_id}/watch", atTable(id)),
  };
}

function personalLink(id: string): Offer {
  return {
    label: "Link to your seat",
    advice: "Open this on your other device. Keep it to yourself: it plays your seat.",
    request: () => api.POST("/ui/tables/{table_id}/link", atTable(id)),
  };
}

function reissuedLink(id: string, seat: number, name: string): Offer {
  const params = { path: { table_id: id, seat } };
  return {
    label: `New link for ${isolated(name)}`,
    advice: "Send this to the player who lost their seat. Whoever opens it plays that seat.",
    request: () => api.POST("/ui/tables/{table_id}/seats/{seat}/link", { params }),
  };
}

export function PeopleSheet({ table, onClose }: { table: Table; onClose: () => void }) {
  const [offer, setOffer] = useState<Offer | null>(null);
  const act = useAction();
  const { id, watchers } = table;
  const seated = ownSeats(table).length > 0;

  if (offer) {
    return (
      <Sheet key="link" title={offer.label} onClose={onClose}>
        <div class="stack">
          <p>{offer.advice}</p>
          <ShareLink {...offer} />
        </div>
      </Sheet>
    );
  }
  return (
    <Sheet key="people" title="Players and links" onClose={onClose}>
      <div class="stack">
        <Seats
          table={table}
          actions={({ kind, yours, connected, name }, seat) => {
            if (yours || connected || table.over) return null;
            const stalls = seated && kind === "person" && table.actor === seat;
            const lost = table.host && (kind === "person" || kind === "left");
            return (
              <span class="row">
                {stalls && (
                  <Button onClick={() => act(() => seatBot(table, seat))}>Let a bot play</Button>
                )}
                {lost && (
                  <Button onClick={() => setOffer(reissuedLink(id, seat, name))}>New link</Button>
                )}
              </span>
            );
          }}
        />
        {watchers > 0 && <p class="muted">{watchers} watching</p>}
        <div class="menu">
          <Button kind="quiet" icon="eye" onClick={() => setOffer(watchLink(id))}>
            Invite someone to watch
          </Button>
          {seated && (
            <Button kind="quiet" icon="link" onClick={() => setOffer(personalLink(id))}>
              Move my seat to another device
            </Button>
          )}
        </div>
      </div>
    </Sheet>
  );
}

interface LeaveProps {
  table: Table;
  /** Whether other people play here. */
  withOthers: boolean;
  onClose: () => void;
}

export function LeaveSheet({ table, withOthers, onClose }: LeaveProps) {
  const act = useAction();
  const leave = async () => {
    const at = atTable(table.id);
    await ask(
      withOthers
        ? api.POST("/ui/tables/{table_id}/leave", at)
        : api.DELETE("/ui/tables/{table_id}", at),
    );
    navigate("/");
  };
  return (
    <Sheet
      title="Leave the table?"
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Stay</Button>
          <Button kind="danger" onClick={() => act(leave)}>
            Leave
          </Button>
        </>
      }
    >
      <p>
        {withOthers
          ? "A bot will play your seat, so that the others can finish. "
          : "This gives the game up for good. "}
        To carry on another day, just go <a href="/">home</a>: your seat is kept.
      </p>
    </Sheet>
  );
}
