import { useState } from "preact/hooks";
import { api, ask, Button, type PanelProps, Switch, useAction } from "../../shell";
import { BetForm } from "./BetForm";
import { coins, fetchBook, useBook } from "./book";
import { runnersOf } from "./odds";
import { barShown } from "./preferences";
import { Slips, Standings } from "./Slips";

export default function BetsPanel(props: PanelProps) {
  const { table, betting, practice, version } = props;
  const [open, setOpen] = useState(false);

  const [book, setBook] = useBook(table, version);
  const act = useAction();
  const topUp = async () => {
    await ask(api.POST("/ui/purse/top-up"));
    setBook(await fetchBook(table));
  };
  const mayBet = !!book && book.purse > 0 && book.may_back.length > 0;

  return (
    <div class="stack bets">
      <Switch
        label="Show each yacht’s chance"
        checked={barShown.value}
        onChange={(checked) => {
          barShown.value = checked;
        }}
      />
      {betting && practice && (
        <p class="muted small">
          A practice race takes no bets. At an Undo, spectators get their stakes back.
        </p>
      )}
      {book && betting && !practice && (
        <>
          <div class="bets-purse">
            <span>
              Your purse: <strong>{coins(book.purse)}</strong>
            </span>
            {book.may_top_up && <Button onClick={() => act(topUp)}>Top up</Button>}
            {mayBet && (
              <Button icon={open ? "close" : "coin"} onClick={() => setOpen(!open)}>
                {open ? "Cancel" : "Bet"}
              </Button>
            )}
          </div>
          {book.purse === 0 && !book.may_top_up && (
            <p class="muted small">
              If it is still empty once your bets are settled, you can top it up.
            </p>
          )}
          {open && mayBet && (
            <BetForm {...props} book={book} onBook={setBook} onPlaced={() => setOpen(false)} />
          )}
          <Slips book={book} runners={runnersOf(props)} />
          <Standings book={book} />
        </>
      )}
    </div>
  );
}
