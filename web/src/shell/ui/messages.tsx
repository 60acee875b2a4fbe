/** Words that come and go: toasts for the eye, announcements for a screen reader. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { capitalised } from "../words";
import { classes } from "./controls";
import { Icon } from "./icons";
import "./messages.css";

type Tone = "plain" | "bad";

const TOAST_MS = { plain: 3500, bad: 8000 };
const ANNOUNCEMENTS_KEPT = 8;

const toasted = signal<{ text: string; tone: Tone } | null>(null);
const announced = signal<readonly { id: number; text: string }[]>([]);
let toastTimer: number | undefined;
let announcements = 0;

export function announce(text: string): void {
  const kept = announced.peek().slice(-ANNOUNCEMENTS_KEPT);
  announced.value = [...kept, { id: announcements++, text }];
}

export function toast(text: string, tone: Tone = "plain"): void {
  toasted.value = { text, tone };
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => {
    toasted.value = null;
  }, TOAST_MS[tone]);
}

/** A failure as a sentence. The server's messages are written for a terminal, in lower case. */
export function explain(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return capitalised(text) + (/[.?!]$/.test(text) ? "" : ".");
}

export function complain(error: unknown): void {
  toast(explain(error), "bad");
}

export function Messages() {
  const current = toasted.value;
  const layer = useRef<HTMLDivElement>(null);

  // Only a popover can show above a modal dialog, and only if it was opened later.
  useLayoutEffect(() => {
    const element = layer.current;
    if (!current || !element?.showPopover) return;
    element.popover = "manual";
    element.showPopover();
    return () => element.removeAttribute("popover");
  }, [current]);

  return (
    <>
      <div ref={layer} class="toasts" role="status">
        {current && (
          <p class={classes("toast", current.tone)}>
            {current.tone === "bad" && <Icon name="warning" />}
            {current.text}
          </p>
        )}
      </div>
      <div class="visually-hidden announcements" role="log" aria-label="Announcements">
        {announced.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}
