import { useLayoutEffect, useRef } from "preact/hooks";
import { Piece, YachtPiece } from "../art";
import { sailingTime } from "../timing";
import type { Point, RaceProps } from "../types";
import type { Mooring } from "./moorings";

const YACHT_SIZE = 0.85;
const TROUBLES = { held: "spot-white", becalmed: "spot-orange", free: null };

const moveTo = ({ x, y }: Point) => ({ transform: `translate(${x}px, ${y}px)` });

function Afloat({ mooring, table }: { mooring: Mooring; table: RaceProps }) {
  const { yacht, spot, route } = mooring;
  const hull = useRef<SVGGElement>(null);
  const origin = useRef(spot);
  const sailing = sailingTime(route) * table.tempo;

  useLayoutEffect(() => {
    const sailed = route[0]?.name === origin.current && spot !== origin.current;
    origin.current = spot;
    if (!sailed || sailing === 0) return;
    const way = [...route.slice(0, -1), mooring].map(moveTo);
    const voyage = hull.current?.animate(way, { duration: sailing, easing: "ease-in-out" });
    return () => voyage?.cancel();
  }, [spot]);

  const trouble = TROUBLES[yacht.condition];
  return (
    <g
      ref={hull}
      class="race-yacht"
      style={moveTo(mooring)}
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

export function Yachts({ moorings, table }: { moorings: readonly Mooring[]; table: RaceProps }) {
  const farthestFirst = [...moorings].sort((a, b) => a.y - b.y);
  return (
    <>
      {farthestFirst.map((mooring) => (
        <Afloat key={mooring.yacht.colour} mooring={mooring} table={table} />
      ))}
    </>
  );
}
