/** Rings and an arrow over the table. They find things by selector, so any layout will do. */

import { useLayoutEffect, useState } from "preact/hooks";
import { classes } from "../ui/controls";

/** The chart pans and pieces slide, and nothing says when. */
const LOOK_EVERY_MS = 60;

type Box = Record<"left" | "top" | "width" | "height", number>;

function find(selector: string | undefined): Element | undefined {
  const board = document.querySelector(".frame-board");
  const found = board && selector ? [...board.querySelectorAll(selector)] : [];
  return found.find((element) => element.getBoundingClientRect().width > 0);
}

/** The part of it that is not scrolled or panned out of sight, if any. */
function boxOf(element: Element | undefined): Box | undefined {
  if (!element) return;
  const edges = [element.getBoundingClientRect()];
  for (let pane = element.parentElement; pane; pane = pane.parentElement) {
    if (getComputedStyle(pane).overflow !== "visible") edges.push(pane.getBoundingClientRect());
  }
  const left = Math.max(...edges.map((edge) => edge.left));
  const top = Math.max(...edges.map((edge) => edge.top));
  const width = Math.min(...edges.map((edge) => edge.right)) - left;
  const height = Math.min(...edges.map((edge) => edge.bottom)) - top;
  return width > 0 && height > 0 ? { left, top, width, height } : undefined;
}

/** At a small thing on the left, the arrow keeps out of the middle, where its neighbours are. */
const pointsRight = ({ left, width, height }: Box) => width < height && left < innerWidth / 2;

const place = (box: Partial<Box> = {}) =>
  Object.fromEntries(Object.entries(box).map(([side, pixels]) => [side, `${pixels}px`]));

export function Pointer({ about, target }: { about: readonly string[]; target?: string }) {
  const [boxes, setBoxes] = useState<readonly (Box | undefined)[]>([]);
  useLayoutEffect(() => {
    let known: (Element | undefined)[] = [];
    const look = () => {
      const elements = [target, ...about].map(find);
      // Each is brought into view once, the target last. After that the learner may scroll.
      for (const element of elements.filter((each) => !known.includes(each)).reverse()) {
        element?.scrollIntoView({
          block: boxOf(element) ? "nearest" : "center",
          inline: "nearest",
        });
      }
      known = elements;
      const now = elements.map(boxOf);
      setBoxes((before) => (JSON.stringify(before) === JSON.stringify(now) ? before : now));
    };
    look();
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [target, about.join()]);

  const [aim, ...rings] = boxes;
  return (
    <div class="guide-pointer" aria-hidden="true">
      {rings.map((box, at) => (
        <span key={about[at]} class="guide-ring" style={place(box)} hidden={!box} />
      ))}
      {aim && (
        <span
          key={target}
          class={classes("guide-arrow", pointsRight(aim) && "mirrored")}
          style={place(aim)}
        >
          <svg viewBox="0 0 28 28" aria-hidden="true">
            <path d="M2 2h18l-5.5 5.5L26 19l-7 7L7.5 14.5 2 20z" />
          </svg>
        </span>
      )}
    </div>
  );
}
