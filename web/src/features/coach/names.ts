import type { Schemas } from "../../shell";

/** The move without its space, whose name means nothing while the board does not mark it. */
export function playedName({ played }: Schemas["Decision"]): string {
  return played.name.replace(` on ${played.place}`, "");
}
