import { useState } from "preact/hooks";
import {
  announce,
  api,
  ask,
  atTable,
  Button,
  Choice,
  Field,
  type PanelProps,
  roughPercent,
  toast,
  useAction,
} from "../../shell";
import { type Book, coins, fetchBook } from "./book";
import { type Backed, chanceOf, runnersOf, useOdds } from "./odds";
import { offerFor } from "./offer";

const USUAL_STAKE = 50;

interface BetFormProps extends PanelProps {
  book: Book;
  onBook: (book: Book) => void;
  onPlaced: () => void;
}

export function BetForm({ book, onBook, onPlaced, ...props }: BetFormProps) {
  const runners = runnersOf(props).filter(({ on }) => book.may_back.includes(on));
  const [chosen, setChosen] = useState<Backed>();
  const [typed, setTyped] = useState(String(Math.min(USUAL_STAKE, book.purse)));
  const [overtaken, setOvertaken] = useState(false);
  const odds = useOdds(props.table, book.ply);
  const act = useAction();
  const on = (runners.find((runner) => runner.on === chosen) ?? runners[0])?.on ?? "draw";
  const offer = odds?.ply === book.ply ? offerFor(typed, book.purse, chanceOf(odds, on)) : null;
  const terms = offer && "prize" in offer ? offer : null;

  async function place(stake: number) {
    const request = { ...atTable(props.table), body: { ply: book.ply, on, stake } };
    setOvertaken(false);
    // The book tells a bet that was overtaken from one that was taken, and whose answer was lost.
    const after = await ask(api.POST("/ui/tables/{table_id}/bets", request)).catch(
      async (error) => {
        const now = await fetchBook(props.table);
        if (now.ply === book.ply && now.slips.length === book.slips.length) throw error;
        return now;
      },
    );
    onBook(after);
    if (after.slips.length > book.slips.length) {
      announce(`Your bet of ${coins(stake)} is placed.`);
      onPlaced();
    } else if (after.may_back.length) setOvertaken(true);
    else toast("The race ended before your bet was placed. You keep your coins.");
  }

  return (
    <form
      class="stack bets"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (terms) act(() => place(terms.stake));
      }}
    >
      <Choice
        label="To win"
        value={on}
        options={runners.map((runner) => [
          runner.on,
          <span key={runner.on}>
            <bdi>{runner.name}</bdi> {odds && roughPercent(chanceOf(odds, runner.on))}
          </span>,
        ])}
        onChange={setChosen}
      />
      <Field label="Stake, in coins">
        <input
          type="number"
          inputMode="numeric"
          min={1}
          max={book.purse}
          step={1}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </Field>
      <Button type="submit" kind="primary" aria-disabled={!terms}>
        {terms
          ? `Bet, to get back ${coins(terms.prize)}`
          : offer
            ? "No bet"
            : "Working out the odds…"}
      </Button>
      <div role="status">
        {offer && "refusal" in offer ? (
          <p class="notice small">{offer.refusal}</p>
        ) : (
          overtaken && (
            <p class="notice small">
              The race moved on before your bet was placed. Bet again if you like the new price.
            </p>
          )
        )}
      </div>
      <p class="muted small">
        {odds?.margin
          ? `Play money, at the odds of best play, to within ${roughPercent(Math.max(odds.margin, 0.01))}.`
          : "Play money, at the odds of best play."}
        {props.seats.some(({ mine }) => mine) && " Undoing or giving up the race loses the stake."}
      </p>
    </form>
  );
}
