import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Seat } from "../contract";
import { classes } from "../ui/controls";
import { Icon } from "../ui/icons";
import "./seat-badge.css";

const HURRY_SECONDS = 10;

/** Whose clock is running, and when it runs out by this device's `Date.now()`. */
export const TurnClock = createContext<{ seat: number; deadline: number } | null>(null);

function Countdown({ deadline }: { deadline: number }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((deadline - now) / 1000));
  const minutes = Math.floor(seconds / 60);
  return (
    <span class={classes("countdown", seconds <= HURRY_SECONDS && "hurry")} role="timer">
      {minutes >= 60
        ? `${Math.round(minutes / 60)} h`
        : `${minutes}:${String(seconds % 60).padStart(2, "0")}`}
    </span>
  );
}

/** A player's name on one line, cut to fit, with whether they are here and their clock. */
export function SeatBadge({ seat }: { seat: Seat }) {
  const clock = useContext(TurnClock);
  const presence = seat.connected ? "connected" : "away";
  return (
    <span class="seat-badge">
      {seat.bot !== null && <Icon name="bot" />}
      {seat.connected !== null && (
        <span class={`presence ${presence}`} role="img" aria-label={presence} title={presence} />
      )}
      {/* The icon says "bot", which leaves a phone room for the number in "Easy bot 2". */}
      <bdi>{seat.bot ? seat.name.replace(/ bot(?= \d$)/, "") : seat.name}</bdi>
      {clock?.seat === seat.index && <Countdown deadline={clock.deadline} />}
    </span>
  );
}
