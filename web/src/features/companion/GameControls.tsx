/** The controls that the set-up and scoring screens share. */

import { useState } from "preact/hooks";
import { BOARDS } from "../../games/calico";
import { Button, Choice, navigate, Sheet } from "../../shell";
import { game, setCount, startNewGame } from "./game";

export function PlayerCount() {
  return (
    <Choice
      label="Players"
      value={game.value.count}
      options={BOARDS.map((_, seat) => [seat + 1, seat + 1] as const)}
      onChange={setCount}
    />
  );
}

export function NewGame() {
  const [asking, setAsking] = useState(false);
  const begin = () => {
    startNewGame();
    setAsking(false);
    navigate("/companion/set-up");
  };
  return (
    <>
      <Button kind="quiet" icon="again" onClick={() => setAsking(true)}>
        Start a new game
      </Button>
      {asking && (
        <Sheet
          title="Start a new game?"
          onClose={() => setAsking(false)}
          actions={
            <>
              <Button onClick={() => setAsking(false)}>Keep this one</Button>
              <Button kind="danger" onClick={begin}>
                Clear the table
              </Button>
            </>
          }
        >
          <p>
            The cats and the quilts are cleared. The names stay, and so does any sheet that you have
            kept in your statistics.
          </p>
        </Sheet>
      )}
    </>
  );
}
