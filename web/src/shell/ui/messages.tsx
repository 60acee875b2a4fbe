/** Words that come and go: toasts for the eye, announcements for a screen reader. */

import { signal } from "@preact/signals";
import { useId, useLayoutEffect } from "preact/hooks";
import { capitalised } from "../words";
import { classes } from "./controls";
import { Icon } from "./icons";
import "./messages.css";

type Tone = "plain" | "bad";

const TOAST_MS = { plain: 3500, bad: 8000 };
const ANNOUNCEMENTS_KEPT = 8;
/** The server says where in the request the name was, which means nothing to a player. */
const BLANK_NAME = /\bname: must not be blank$/;

const toasted = signal<{ text: string; tone: Tone } | null>(null);
const announced = signal<readonly { id: number; text: string }[]>([]);
const outlets = signal<readonly string[]>([]);
let toastTimer: number | undefined;
let announcements = 0;

export function announce(text: string): void {
  const kept = announced.peek().slice(-ANNOUNCEMENTS_KEPT);
  announced.value = [...kept, { id: announcements++, text }];
}

/** Announcements stay in the page, where they could tell the next player of the last one's hand. */
export function forgetAnnouncements(): void {
  announced.value = [];
}

export function toast(text: string, tone: Tone = "plain"): void {
  toasted.value = { text, tone };
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => {
    toasted.value = null;
  }, TOAST_MS[tone]);
}

/** A failure as a sentence. The server's messages are written for a terminal, in lower case. */
export function errorText(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  if (BLANK_NAME.test(text)) return "A name needs at least one character that can be seen.";
  return capitalised(text) + (/[.?!]$/.test(text) ? "" : ".");
}

export function showError(error: unknown): void {
  toast(errorText(error), "bad");
}

/**
 * All that lies under a modal dialog is covered and mute, so the page and each sheet have one of
 * these, and only the newest speaks.
 */
export function Messages() {
  const id = useId();
  useLayoutEffect(() => {
    outlets.value = [...outlets.peek(), id];
    return () => {
      outlets.value = outlets.peek().filter((other) => other !== id);
    };
  }, [id]);
  const current = toasted.value;
  if (outlets.value[outlets.value.length - 1] !== id) return null;
  return (
    <>
      <div class="toasts" role="status">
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
