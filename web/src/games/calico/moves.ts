/** Reading and writing the notation of moves. */

export type Move =
  | { verb: "place"; patch: string; cell: string }
  | { verb: "take"; slot: number }
  | { verb: "goals"; goals: string[] }
  | { verb: "chance" };

export function readMove(text: string | null): Move {
  const [verb, ...words] = text?.split(" ") ?? [];
  const [first = "", second = ""] = words;
  if (verb === "place") return { verb, patch: first, cell: second };
  if (verb === "take") return { verb, slot: Number(first) - 1 };
  return verb === "goals" ? { verb, goals: words } : { verb: "chance" };
}

export const placing = (patch: string, cell: string) => `place ${patch} ${cell}`;
export const taking = (slot: number) => `take ${slot + 1}`;
