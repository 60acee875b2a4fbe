import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Schemas } from "../api";
import { useSize } from "../hooks";
import { Button, classes } from "../ui/controls";
import type { LogEntry } from "./session";
import "./feeds.css";

type Notice = Schemas["NoticeInfo"];

const LINES_AT_ONCE = 200;
const NEAR_THE_END_PX = 40;

/** Keeps its last line in sight, unless the reader has scrolled back. */
export function Feed({ label, children }: { label: string; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const follow = () => {
    if (following.current) box.current?.scrollTo(0, box.current.scrollHeight);
  };
  useLayoutEffect(follow);
  useSize(box); // so that it follows too when a neighbour grows and squeezes it
  return (
    <div
      ref={box}
      class="feed"
      role="region"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX;
      }}
    >
      {children}
    </div>
  );
}

interface LogProps {
  history: readonly LogEntry[];
  notices: readonly Notice[];
  /** The ply on the board, past which the log would tell the future. */
  ply: number;
}

export function Log({ history, notices, ply }: LogProps) {
  const [length, setLength] = useState(LINES_AT_ONCE);
  const played = history.flatMap((entry) =>
    entry.log.map((text, index) => ({ key: `${entry.ply}.${index}`, ply: entry.ply + 1, text })),
  );
  const noted = notices
    .filter(({ kind }) => kind !== "chat")
    .map(({ number, ply, text }) => ({ key: `${number}`, ply, text, aside: true }));
  const lines = [...played, ...noted]
    .filter((line) => line.ply <= ply)
    .sort((one, other) => one.ply - other.ply);
  return (
    <Feed label="Moves so far">
      {lines.length > length && (
        <Button kind="quiet" onClick={() => setLength(length + LINES_AT_ONCE)}>
          Show earlier moves
        </Button>
      )}
      {lines.slice(-length).map((line) => (
        <p key={line.key} class={classes("log-line", "aside" in line && "aside")}>
          {line.text}
        </p>
      ))}
      {lines.length === 0 && <p class="muted">Nothing has been played yet.</p>}
    </Feed>
  );
}
