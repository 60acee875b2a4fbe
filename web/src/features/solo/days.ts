/** Dates as the daily quilt names them, such as "2027-03-14", by this device's own calendar. */

import { useEffect, useState } from "preact/hooks";

const CHECK_EVERY_MS = 30_000;

export function today(now = new Date()): string {
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** Today, kept right in a tab that is left open overnight. */
export function useToday(): string {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), CHECK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return day;
}

export function formatDay(day: string, dateStyle: "full" | "medium" = "medium"): string {
  return new Date(`${day}T12:00`).toLocaleDateString("en-GB", { dateStyle });
}
