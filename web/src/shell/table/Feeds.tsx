import { type ComponentChildren, Fragment } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Schemas } from "../api";
import { useSize } from "../hooks";
import { Button } from "../ui/controls";
import { turnName } from "../words";
import { logUntil } from "./log";
import { Pointing } from "./pointing";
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
  /** Uncover the board. */
  close: () => void;
}

/** The log is one stop for Tab, and the arrows go through its lines. */
function stepThrough(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const lines = [...event.currentTarget.querySelectorAll("button")];
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step) return;
  event.preventDefault();
  lines[lines.indexOf(event.target as HTMLButtonElement) + step]?.focus();
}

export function Log({ history, notices, ply, close }: LogProps) {
  const [length, setLength] = useState(LINES_AT_ONCE);
  const noted = notices
    .filter((notice) => notice.kind !== "chat" && notice.ply <= ply)
    .map(({ number, ply, text }) => ({ key: `${number}`, ply, text, turn: null, aside: true }));
  const all = [...logUntil(history, ply), ...noted].sort((one, other) => one.ply - other.ply);
  const lines = all.slice(-length);
  const turns = lines.filter(({ turn }) => turn);
  const openers = turns.filter(({ turn }, at) => turn?.[0] !== turns[at - 1]?.turn?.[0]);
  return (
    <Feed label="Moves so far">
      {all.length > length && (
        <Button kind="quiet" onClick={() => setLength(length + LINES_AT_ONCE)}>
          Show earlier moves
        </Button>
      )}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of its buttons */}
      <div onKeyDown={stepThrough}>
        {lines.map((line) => (
          <Fragment key={line.key}>
            {line.turn && openers.includes(line) && (
              <h3 class="log-turn">{turnName(line.turn[0] ?? 0)}</h3>
            )}
            {line.turn ? (
              <Pointing
                at={line}
                class="log-line"
                tabIndex={line === turns[turns.length - 1] ? 0 : -1}
                onClick={close}
              >
                {line.text}
              </Pointing>
            ) : (
              <p class={"aside" in line ? "log-line aside" : "log-line"}>{line.text}</p>
            )}
          </Fragment>
        ))}
      </div>
      {lines.length === 0 && <p class="muted">Nothing has been played yet.</p>}
    </Feed>
  );
}
