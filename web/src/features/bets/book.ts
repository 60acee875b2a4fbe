import { useEffect, useState } from "preact/hooks";
import { api, ask, atTable, counted, type Schemas } from "../../shell";

export type Book = Schemas["Book"];

export const coins = (count: number) => counted(count, "coin");

/** The table's bets, fetched again whenever `version` changes. The old ones stay meanwhile. */
export function useBook(table: string, version: unknown): [Book | null, (book: Book) => void] {
  const [book, setBook] = useState<Book | null>(null);
  useEffect(() => {
    let wanted = true;
    fetchBook(table).then(
      (fetched) => wanted && setBook(fetched),
      () => {}, // the table itself says when the server is away
    );
    return () => {
      wanted = false;
    };
  }, [table, version]);
  return [book, setBook];
}

export const fetchBook = (table: string) =>
  ask(api.GET("/ui/tables/{table_id}/bets", atTable(table)));
