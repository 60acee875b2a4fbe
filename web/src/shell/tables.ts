/** Making tables, and moving their records in and out. */

import { api, ask, atTable } from "./api";
import { saveFile } from "./browser";
import type { TableRequest } from "./contract";
import { gameNamed } from "./registry";
import { navigate } from "./router";
import { stored } from "./stored";

const LARGEST_RECORD_MB = 5;

/** The table at which the tutorial's guide is still speaking, for each game. */
export const guided = stored<Readonly<Record<string, string>>>("guided", {});
/** The real game that followed it, whose opening the guide explains. */
export const firstGames = stored<Readonly<Record<string, string>>>("first-games", {});

/** The titles of the lessons at which Next has been pressed, in each game's latest tutorial. */
export const lessonsRead = stored<Readonly<Record<string, readonly string[]>>>("lessons-read", {});

export function startGuide(game: string, table: string): void {
  guided.value = { ...guided.value, [game]: table };
  lessonsRead.value = { ...lessonsRead.value, [game]: [] };
}

export function dismissGuide(game: string): void {
  for (const tables of [guided, firstGames]) tables.value = { ...tables.value, [game]: "" };
}

export function openTable(id: string, { replace = false } = {}): void {
  navigate(`/t/${id}`, { replace });
}

export async function createTable({
  seats,
  moves,
  script,
  ...rest
}: TableRequest): Promise<string> {
  // Fetch the game's code meanwhile. If that fails, the table will say so.
  gameNamed(rest.game)
    .load()
    .catch(() => {});
  const body = {
    ...rest,
    seats: [...seats],
    moves: moves && [...moves],
    script: script && [...script],
  };
  return (await ask(api.POST("/ui/tables", { body }))).id;
}

/** Make a table and go to it. */
export async function startTable(request: TableRequest): Promise<void> {
  openTable(await createTable(request));
}

/** Play on from a ply of a finished game, at a new practice table. */
export async function retryFrom(id: string, ply: number): Promise<void> {
  const request = { ...atTable(id), body: { ply } };
  openTable((await ask(api.POST("/ui/tables/{table_id}/retry", request))).id);
}

export async function exportRecord(id: string): Promise<void> {
  const record = await ask(api.GET("/ui/tables/{table_id}/record", atTable(id)));
  const text = `${JSON.stringify(record, null, 1)}\n`;
  saveFile(`${record.game}-${id}.json`, new Blob([text], { type: "application/json" }));
}

export async function importRecord(file: File): Promise<string> {
  if (file.size > LARGEST_RECORD_MB * 1024 ** 2) {
    throw new Error(`the file is over the limit of ${LARGEST_RECORD_MB} MB`);
  }
  // The bytes go as they are, since the server knows every encoding that an editor saves.
  const upload = { body: "", bodySerializer: () => file };
  return (await ask(api.POST("/ui/records", upload))).id;
}
