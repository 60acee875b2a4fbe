/** The chart's symbols, which the Python package keeps so that its pictures share them. */

import pieces from "@art/becalmed/display/art/pieces.svg";
import scenery from "@art/becalmed/display/art/scenery.svg";
import { render } from "preact";
import { Sprite } from "../../shell";
import type { Colour } from "./types";
import "@art/becalmed/display/art/inks.css";
import "@art/becalmed/display/art/chart.css";
import "./art.css";

// One copy serves the home page, the table and any sheet over it.
render(<Sprite svg={pieces + scenery} />, document.body.appendChild(document.createElement("div")));

interface PieceProps {
  symbol: string;
  x?: number;
  y?: number;
  size?: number;
  /** The class that colours it. */
  ink?: string;
}

export function Piece({ symbol, x = 0, y = 0, size = 1, ink }: PieceProps) {
  const transform = `translate(${x} ${y}) scale(${size})`;
  return <use href={`#becalmed-${symbol}`} class={ink} transform={transform} />;
}

export function YachtPiece({ colour, ...place }: { colour: Colour } & Omit<PieceProps, "symbol">) {
  return <Piece symbol={`yacht-${colour}`} ink={`yacht-${colour}`} {...place} />;
}

export function YachtIcon({ colour }: { colour: Colour }) {
  return (
    <svg class="chart-icon" viewBox="-35 -56 70 72" aria-hidden="true">
      <YachtPiece colour={colour} />
    </svg>
  );
}

export function SpotIcon({ symbol, ink }: { symbol: string; ink?: string }) {
  return (
    <svg class="chart-icon" viewBox="-21 -20 42 42" aria-hidden="true">
      <Piece symbol={symbol} ink={ink} />
    </svg>
  );
}

export function DieIcon({ face }: { face: number | null }) {
  return (
    <svg class="chart-icon" viewBox="-33 -31 66 68" aria-hidden="true">
      <Piece symbol={`die-${face ?? "unrolled"}`} />
    </svg>
  );
}
