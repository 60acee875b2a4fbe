import type { ComponentChildren } from "preact";
import { cellNamed, type Goal, type Token } from "../catalogue";
import { GoalArt } from "../pieces/GoalTile";
import { PatchArt } from "../pieces/Patch";
import { On, TokenArt } from "../pieces/Quilt";

import "./learn.css";

const MARGIN = 64;

interface ExampleProps {
  /** Such as "b2 pink-dots, c2 pink-vines". */
  patches: string;
  token?: Pick<Token, "kind" | "name"> & { cell: string };
  goal?: Goal;
  children: ComponentChildren;
}

/** A scrap of a quilt. Its caption says all that it shows. */
export function Example({ patches, token, goal, children }: ExampleProps) {
  const sewn = patches.split(", ").map((entry) => {
    const [cell = "", patch = ""] = entry.split(" ");
    return { cell, patch, ...cellNamed(cell) };
  });
  const extent = (values: number[]) =>
    [Math.min(...values) - MARGIN, Math.max(...values) - Math.min(...values) + 2 * MARGIN] as const;
  const [left, width] = extent(sewn.map(({ x }) => x));
  const [top, height] = extent(sewn.map(({ y }) => y));
  return (
    <figure>
      <svg viewBox={`${left} ${top} ${width} ${height}`} width={width * 0.56} aria-hidden="true">
        {sewn.map(({ cell, patch }) => (
          <On key={cell} cell={cell}>
            <PatchArt patch={patch} />
          </On>
        ))}
        {goal && (
          <On cell={goal.space}>
            <GoalArt goal={goal} />
          </On>
        )}
        {token && (
          <On cell={token.cell}>
            <TokenArt token={token} />
          </On>
        )}
      </svg>
      <figcaption>{children}</figcaption>
    </figure>
  );
}
