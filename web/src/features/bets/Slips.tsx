import { classes } from "../../shell";
import { type Book, coins } from "./book";
import type { Runner } from "./odds";

function fate({ stake, prize, paid, refunded }: Book["slips"][number]): string {
  if (refunded) return paid === null ? `Returns ${coins(stake)}` : "Returned";
  if (paid === null) return `Pays ${coins(prize)}`;
  return paid ? `Won ${coins(paid)}` : "Lost";
}

export function Slips({ book, runners }: { book: Book; runners: readonly Runner[] }) {
  if (!book.slips.length) return null;
  return (
    <ul class="bets-slips" aria-label="Your bets">
      {book.slips.map((slip) => (
        <li key={slip.id} class={classes(!slip.refunded && slip.paid === slip.prize && "won")}>
          <span>
            {coins(slip.stake)} on <bdi>{runners.find(({ on }) => on === slip.on)?.name}</bdi>
          </span>
          <strong>{fate(slip)}</strong>
          {slip.note && <p>{slip.note}</p>}
        </li>
      ))}
    </ul>
  );
}

export function Standings({ book }: { book: Book }) {
  if (!book.standings.length) return null;
  const settled = book.standings.some(({ net }) => net !== null);
  return (
    <table class="bets-standings">
      <caption>The table’s standings</caption>
      <thead>
        <tr>
          <th scope="col">Who</th>
          <th scope="col">Staked</th>
          {settled && <th scope="col">Result</th>}
          <th scope="col">Purse</th>
        </tr>
      </thead>
      <tbody>
        {book.standings.map(({ name, watching, mine, staked, net, purse }, place) => (
          <tr key={place} class={classes(mine && "mine")}>
            <th scope="row">
              <bdi>{name}</bdi> {watching && <span class="tag">Watching</span>}
            </th>
            <td>{staked}</td>
            {settled && <td>{net && net > 0 ? `+${net}` : String(net).replace("-", "−")}</td>}
            <td>{purse}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
