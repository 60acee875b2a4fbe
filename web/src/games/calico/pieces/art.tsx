/** The art's definitions go into the page once, here, for every piece to `<use>`. */

import buttons from "@art/calico/display/art/buttons.svg";
import cats from "@art/calico/display/art/cats.svg";
import goals from "@art/calico/display/art/goals.svg";
import patches from "@art/calico/display/art/patches.svg";
import { type ComponentChildren, render } from "preact";
import { classes, Sprite } from "../../../shell";
import "./pieces.css";

export const ART = [patches, buttons, cats, goals].join("");

render(<Sprite svg={ART} />, document.body.appendChild(document.createElement("div")));

interface AtProps {
  x?: number;
  y?: number;
  scale?: number;
  class?: string;
  children: ComponentChildren;
}

export function At({ x = 0, y = 0, scale = 1, class: name, children }: AtProps) {
  return (
    <g class={name} transform={`translate(${x} ${y}) scale(${scale})`}>
      {children}
    </g>
  );
}

export interface FigureProps {
  /** Without one it is decoration, which a screen reader skips. */
  label?: string;
  class?: string;
}

interface FrameProps extends FigureProps {
  width: number;
  height?: number;
  children: ComponentChildren;
}

/** An `<svg>` with the origin in its middle. Style gives it a width, and its height follows. */
export function Figure({ width, height = width, label, class: name, children }: FrameProps) {
  return (
    <svg
      class={classes("calico-figure", name)}
      viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {children}
    </svg>
  );
}

export const HEX = { width: 102, height: 116 };
