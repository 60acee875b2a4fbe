import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api, ask, atTable } from "../api";
import { useAction } from "../hooks";
import { seatBot } from "../lobby/Seats";
import { gameNamed } from "../registry";
import { RematchButton } from "../result/RematchButton";
import { fragment } from "../router";
import { Button } from "../ui/controls";
import { isolated, listed } from "../words";
import { warnOfWait } from "./alerts";
import { Countdown } from "./Countdown";
import type { Table } from "./frames";
import { useLostSeats } from "./lost-seats";
import { maySeatBots, useLongWait, type Wait } from "./patience";

function Band({ children }: { children: ComponentChildren }) {
  return <div class="frame-banner">{children}</div>;
}

interface WaitProps extends Wait {
  table: Table;
}

function Warning({ table, deadline, overdue }: WaitProps) {
  useEffect(() => warnOfWait(table.id, gameNamed(table.game).title), [table.id]);
  return (
    <Band>
      {overdue ? (
        <span>The others are waiting, and can now let a bot play for you.</span>
      ) : (
        <span>
          The others are waiting. In <Countdown deadline={deadline} /> they can let a bot play for
          you.
        </span>
      )}
    </Band>
  );
}

function KeptWaiting({ table, seat, deadline, overdue }: WaitProps) {
  const [patient, setPatient] = useState(false);
  const act = useAction();
  const name = isolated(table.seats[seat]?.name);
  if (patient) return null;
  if (!overdue) {
    return (
      <Band>
        <span>
          {name} is being reminded. In <Countdown deadline={deadline} /> you can let a bot play.
        </span>
      </Band>
    );
  }
  return (
    <Band>
      <span role="status">The table has waited a long time for {name}.</span>
      <span class="row">
        <Button onClick={() => setPatient(true)}>Wait</Button>
        <Button onClick={() => act(() => seatBot(table, seat))}>Let a bot play</Button>
      </span>
    </Band>
  );
}

function LostSeats({ table }: { table: Table }) {
  const { lost, forget } = useLostSeats(table);
  const act = useAction();
  const taken = table.seats.filter((seat) => seat.taken).map(({ name }) => name);
  if (taken.length) {
    const reclaim = () => ask(api.POST("/ui/tables/{table_id}/reclaim", atTable(table.id)));
    return (
      <Band>
        <span role="status">Another player’s link moved {listed(taken)} to another device.</span>
        <Button onClick={() => act(reclaim)}>Take my seat back</Button>
      </Band>
    );
  }
  if (lost.length === 0) return null;
  return (
    <Band>
      <span role="status">
        This device no longer plays for {listed(lost)}. To take the seat back, open its link here,
        or ask a player for a new one.
      </span>
      <Button onClick={forget}>OK</Button>
    </Band>
  );
}

interface BannerProps {
  table: Table;
  over: boolean;
  showResult: () => void;
}

/** The one thing that a player may need to do about the table. */
function NextStep({ table, over, showResult }: BannerProps) {
  const act = useAction();
  const wait = useLongWait(table);
  if (over) {
    return (
      <Band>
        <Button icon="trophy" onClick={showResult}>
          Result
        </Button>
        <RematchButton table={table} />
      </Band>
    );
  }
  if (table.over || table.waiting) return null;

  const own = table.seats.filter(({ yours }) => yours);
  if (own.some(({ kind }) => kind === "left")) {
    const comeBack = () => ask(api.POST("/ui/tables/{table_id}/return", atTable(table.id)));
    return (
      <Band>
        A bot is playing for you.
        <Button onClick={() => act(comeBack)}>Take my seat back</Button>
      </Band>
    );
  }
  if (wait && table.seats[wait.seat]?.yours) return <Warning table={table} {...wait} />;
  if (wait && maySeatBots(table)) return <KeptWaiting key={wait.seat} table={table} {...wait} />;
  const cameLate = own.length === 0 && fragment("invite");
  return cameLate ? <Band>Every seat was taken, so you are watching.</Band> : null;
}

/** Bands above the board. */
export function Banner(props: BannerProps) {
  if (props.table.closed) return null;
  return (
    <>
      <LostSeats table={props.table} />
      <NextStep {...props} />
    </>
  );
}
