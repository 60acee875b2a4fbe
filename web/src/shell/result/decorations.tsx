import { classes } from "../ui/controls";
import "./decorations.css";

const FLAGS = 11;
const SCRAPS = 60;

/** Undyed, if there is nothing to celebrate. */
export function Bunting({ dyed }: { dyed: boolean }) {
  const flags = Array.from({ length: FLAGS }, (_, at) => (at + 0.5) / FLAGS);
  return (
    <svg class={classes("bunting", dyed && "dyed")} viewBox="0 0 300 48" aria-hidden="true">
      <path class="string" d="M0 2Q150 38 300 2" />
      {flags.map((along) => (
        <g
          key={along}
          transform={`translate(${300 * along} ${2 + 72 * along * (1 - along)}) rotate(${14 - 28 * along})`}
        >
          <path d="M-11 0h22L0 25z" style={{ "--along": along }} />
        </g>
      ))}
    </svg>
  );
}

/** Spreads the scraps evenly, without any two falling alike. */
const scatter = (scrap: number, prime: number) => (scrap * Math.sqrt(prime)) % 1;

export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: SCRAPS }, (_, at) => (
        <i
          key={at}
          style={{ "--across": scatter(at, 2), "--late": scatter(at, 3), "--spin": scatter(at, 7) }}
        />
      ))}
    </div>
  );
}
