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
  Switch,
  useAction,
} from "../../shell";
import { type Book, coins, fetchBook, useBook } from "./book";
import { type Backed, barShown, chanceOf, roughPercent, runnersOf, useOdds } from "./odds";
import { Slips, Standings } from "./Slips";

const USUAL_STAKE = 50;

export default function BetsPanel(props: PanelProps) {
  const { table, betting, practice, over, version } = props;
  const [open, setOpen] = useState(false);

  const [book, setBook] = useBook(table, version);
  const act = useAction();
  const topUp = async () => {
    await ask(api.POST("/ui/purse/top-up"));
    setBook(await fetchBook(table));
  };
  const placed = (next: Book) => {
    setBook(next);
    setOpen(false);
  };

  return (
    <div class="stack bets">
      <Switch
        label="Show each yacht’s chance"
        checked={barShown.value}
        onChange={(checked) => {
          barShown.value = checked;
        }}
      />
      {book && betting && !practice && (
        <>
          <div class="bets-purse">
            <span>
              Your purse: <strong>{coins(book.purse)}</strong>
            </span>
            {book.may_top_up && <Button onClick={() => act(topUp)}>Top up</Button>}
            {book.purse > 0 && book.may_back.length > 0 && !over && (
              <Button icon={open ? "close" : "coin"} onClick={() => setOpen(!open)}>
                {open ? "Cancel" : "Bet"}
              </Button>
            )}
          </div>
          {open && !over && <BetForm {...props} book={book} onPlaced={placed} />}
          <Slips book={book} runners={runnersOf(props)} />
          <Standings book={book} />
        </>
      )}
    </div>
  );
}

interface BetFormProps extends PanelProps {
  book: Book;
  onPlaced: (book: Book) => void;
}

function BetForm({ book, onPlaced, ...props }: BetFormProps) {
  const runners = runnersOf(props).filter(({ on }) => book.may_back.includes(on));
  const [on, setOn] = useState<Backed>(runners[0]?.on ?? "draw");
  const [typed, setTyped] = useState(String(Math.min(USUAL_STAKE, book.purse)));
  const odds = useOdds(props.table, props.ply, true);
  const act = useAction();
  const stake = Number(typed);
  const chance = odds ? chanceOf(odds, on) : 0;

  const place = async () => {
    if (!odds) return;
    const request = { ...atTable(props.table), body: { ply: odds.ply, on, stake } };
    onPlaced(await ask(api.POST("/ui/tables/{table_id}/bets", request)));
    announce(`Your bet of ${coins(stake)} is placed.`);
  };

  return (
    <form
      class="stack bets"
      onSubmit={(event) => {
        event.preventDefault();
        act(place);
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
        onChange={setOn}
      />
      <Field label="Stake, in coins">
        <input
          type="number"
          inputMode="numeric"
          required
          min={1}
          max={book.purse}
          step={1}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </Field>
      <Button type="submit" kind="primary" disabled={!odds || chance === 0}>
        {!odds && "Working out the odds…"}
        {odds && (chance ? `Bet, to get back ${Math.floor(stake / chance)}` : "No chance left")}
      </Button>
      <p class="muted small">
        {odds?.margin
          ? `Play money, at the odds of best play, to within ${roughPercent(odds.margin)}.`
          : "Play money, at the odds of best play."}
        {props.seats.some(({ mine }) => mine) && " Undoing or giving up the race loses the stake."}
      </p>
    </form>
  );
}
