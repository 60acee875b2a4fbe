import { useLayoutEffect, useRef } from "preact/hooks";
import { Piece, YachtPiece } from "../art";
import { sailingTime } from "../timing";
import type { Point, RaceProps } from "../types";
import type { PlacedYacht } from "./placement";

const YACHT_SIZE = 0.85;
const CONDITION_SYMBOLS = { held: "spot-white", becalmed: "spot-orange", free: null };

const moveTo = ({ x, y }: Point) => ({ transform: `translate(${x}px, ${y}px)` });

function YachtOnChart({ placed, table }: { placed: PlacedYacht; table: RaceProps }) {
  const { yacht, spot, route } = placed;
  const piece = useRef<SVGGElement>(null);
  const origin = useRef(spot);
  const sailing = sailingTime(route) * table.tempo;

  useLayoutEffect(() => {
    const sailed = route[0]?.name === origin.current && spot !== origin.current;
    origin.current = spot;
    if (!sailed || sailing === 0) return;
    const way = [...route.slice(0, -1), placed].map(moveTo);
    const animation = piece.current?.animate(way, { duration: sailing, easing: "ease-in-out" });
    return () => animation?.cancel();
  }, [spot]);

  const trouble = CONDITION_SYMBOLS[yacht.condition];
  return (
    <g
      ref={piece}
      class="race-yacht"
      style={moveTo(placed)}
      data-yacht={yacht.colour}
      data-spot={spot}
    >
      {yacht.colour === table.view.turn && <ellipse class="race-on-turn" cy="7" rx="29" ry="13" />}
      <YachtPiece colour={yacht.colour} size={YACHT_SIZE} />
      {trouble && (
        <g class="race-trouble" style={{ animationDelay: `${sailing}ms` }}>
          <Piece symbol={trouble} x={19} y={-31} size={0.6} />
        </g>
      )}
    </g>
  );
}

export function Yachts({ yachts, table }: { yachts: readonly PlacedYacht[]; table: RaceProps }) {
  const farthestFirst = [...yachts].sort((a, b) => a.y - b.y);
  return (
    <>
      {farthestFirst.map((placed) => (
        <YachtOnChart key={placed.yacht.colour} placed={placed} table={table} />
      ))}
    </>
  );
}
