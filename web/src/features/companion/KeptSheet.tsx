import { useState } from "preact/hooks";
import { Quilt, ScoreSheet } from "../../games/calico";
import { Await, api, ask, Button, Sheet, useAction, useLoad } from "../../shell";
import { change, game } from "./game";
import "./results.css";

interface KeptSheetProps {
  id: string;
  title: string;
  onClose: () => void;
  onRemoved: () => void;
}

/** A game at a real table, as it was kept in the statistics. */
export function KeptSheet({ id, title, onClose, onRemoved }: KeptSheetProps) {
  const act = useAction();
  const [asking, setAsking] = useState(false);
  const params = { path: { sheet_id: id } };
  const loaded = useLoad(() => ask(api.GET("/ui/companion/sheets/{sheet_id}", { params })), [id]);
  const remove = async () => {
    await ask(api.DELETE("/ui/companion/sheets/{sheet_id}", { params }));
    if (game.value.id === id) change({ kept: null });
    onRemoved();
  };
  const actions = asking ? (
    <>
      <Button kind="danger" onClick={() => act(remove)}>
        Remove it for good
      </Button>
      <Button onClick={() => setAsking(false)}>Keep it</Button>
    </>
  ) : (
    <Button icon="trash" onClick={() => setAsking(true)}>
      Remove from my statistics
    </Button>
  );
  return (
    <Sheet {...{ title, onClose, actions }}>
      <Await loaded={loaded}>
        {({ names, cats, reckoning }) => {
          const quilts = reckoning.quilts.map(({ quilt }) => quilt);
          const winners = quilts.length > 1 ? reckoning.winners : [];
          return (
            <div class="stack">
              <ScoreSheet {...{ quilts, names, cats, winners }} />
              <div class="companion-kept">
                {quilts.map((quilt, seat) => (
                  <Quilt key={seat} quilt={quilt} label={`${names[seat]}'s quilt`} />
                ))}
              </div>
            </div>
          );
        }}
      </Await>
    </Sheet>
  );
}
