import { capitalised, classes, listed } from "../../../shell";
import { catNamed } from "../catalogue";
import { Figure } from "./art";
import { Swatch } from "./Patch";
import { Cat } from "./tokens";
import "./cat-card.css";

interface CatCardProps {
  name: string;
  patterns?: readonly string[];
  /** How many of this cat the quilt has drawn. */
  earned?: number;
  /** The pattern of the patch in play, to pick out the cat that likes it. */
  lit?: string;
}

export function CatCard({ name, patterns = [], earned = 0, lit = "" }: CatCardProps) {
  const { points, wants, size, shaped, diagram } = catNamed(name);
  const cat = capitalised(name);
  const wish = patterns.length
    ? `${cat} wants ${wants} in ${listed(patterns, "disjunction")}, for ${points} points.`
    : `${cat} wants ${wants}, for ${points} points.`;
  return (
    <span
      class={classes("calico-cat-card", patterns.includes(lit) && "lit")}
      data-cat={name}
      role="img"
      aria-label={earned ? `${wish} Earned ${earned}.` : wish}
    >
      <span class="portrait">
        <Cat name={name} />
        {earned > 0 && (
          <b key={earned} class="calico-count">
            ×{earned}
          </b>
        )}
      </span>
      <span class="name">
        <span>{capitalised(name)}</span>
        <b>+{points}</b>
      </span>
      <span class="likes">
        {patterns.map((pattern) => (
          <Swatch key={pattern} pattern={pattern} />
        ))}
      </span>
      <span class={classes("wants", shaped && "shaped")}>
        <Figure width={100 + 2 * Math.max(...diagram.map(([x = 0]) => x))} height={204}>
          {diagram.map(([x, y]) => (
            <use key={`${x} ${y}`} href="#calico-hex" x={x} y={y} />
          ))}
        </Figure>
        <span class="brief">{!shaped && `${size}+`}</span>
        <span class="full">{wants.replace(/^a /, "").replace(" or more", "+")}</span>
      </span>
    </span>
  );
}
