import { useEffect, useState } from "preact/hooks";
import { classes } from "../ui/controls";
import "./countdown.css";

const HURRY_SECONDS = 10;

/** The time left until a moment of this device's `Date.now()`. */
export function Countdown({ deadline }: { deadline: number }) {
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
