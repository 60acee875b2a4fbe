import { useLayoutEffect, useState } from "preact/hooks";
import { api, ask, atTable, counted, type Schemas, useLoad } from "../../shell";

export type Book = Schemas["Book"];

export const coins = (count: number) => counted(count, "coin");

/** The table's bets, fetched again whenever `version` changes. The old ones stay meanwhile. */
export function useBook(table: string, version: unknown): [Book | null, (book: Book) => void] {
  const [book, setBook] = useState<Book | null>(null);
  const { value } = useLoad(() => fetchBook(table), [table, version]);
  useLayoutEffect(() => {
    if (value) setBook(value);
  }, [value]);
  return [book, setBook];
}

export const fetchBook = (table: string) =>
  ask(api.GET("/ui/tables/{table_id}/bets", atTable(table)));
