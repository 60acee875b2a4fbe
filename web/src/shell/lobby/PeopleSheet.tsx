import { useState } from "preact/hooks";
import { AskName } from "../site/AskName";
import { ownSeats, type Table } from "../table/frames";
import { Button } from "../ui/controls";
import { Sheet } from "../ui/Sheet";
import { LinkSheet, type Offer, personalLink, watchLink } from "./LinkSheet";
import { OwnSeat } from "./OwnSeat";
import { Seats } from "./Seats";

export function PeopleSheet({ table, onClose }: { table: Table; onClose: () => void }) {
  const [offer, setOffer] = useState<Offer | null>(null);
  if (offer) return <LinkSheet offer={offer} onClose={onClose} />;
  return (
    <Sheet title="Players and links" onClose={onClose}>
      <div class="stack">
        <Seats table={table} onLink={setOffer} />
        {table.watchers > 0 && <p class="muted">{table.watchers} watching</p>}
        <AskName question="What should the others call you?" />
        <OwnSeat table={table} />
        <div class="menu">
          <Button kind="quiet" icon="eye" onClick={() => setOffer(watchLink(table))}>
            Invite someone to watch
          </Button>
          {ownSeats(table).length > 0 && (
            <Button kind="quiet" icon="link" onClick={() => setOffer(personalLink(table))}>
              Move my seat to another device
            </Button>
          )}
        </div>
      </div>
    </Sheet>
  );
}
