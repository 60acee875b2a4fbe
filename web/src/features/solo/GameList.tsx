import { useState } from "preact/hooks";
import { Button } from "../../shell";
import { KeptSheet } from "../companion/KeptSheet";
import { dayOf, kindOf, type PastGame } from "./history";

const FIRST_SHOWN = 10;

interface GameListProps {
  games: readonly PastGame[];
  hasPoints: boolean;
  onChanged: () => void;
}

export function GameList({ games, hasPoints, onChanged }: GameListProps) {
  const [all, setAll] = useState(false);
  const [opened, setOpened] = useState<PastGame>();
  const shown = [...games].reverse().slice(0, all ? undefined : FIRST_SHOWN);
  return (
    <section class="stack">
      <h2>Latest games</h2>
      <table class="solo-table">
        <thead>
          <tr>
            <th scope="col">Day</th>
            {hasPoints && <th scope="col">Score</th>}
            <th scope="col">Game</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {shown.map((game) => (
            <tr key={`${game.id} ${game.seat}`}>
              <th scope="row">{dayOf(game)}</th>
              {hasPoints && <td>{game.score}</td>}
              <td>{kindOf(game)}</td>
              <td class="action">
                {game.seat === null ? (
                  <Button kind="quiet" onClick={() => setOpened(game)}>
                    Sheet
                  </Button>
                ) : (
                  <a class="button quiet" href={`/t/${game.id}/replay`}>
                    Replay
                  </a>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {shown.length < games.length && (
        <Button onClick={() => setAll(true)}>Show all {games.length}</Button>
      )}
      {opened && (
        <KeptSheet
          id={opened.id}
          title={`${dayOf(opened)}, at a real table`}
          onClose={() => setOpened(undefined)}
          onChanged={onChanged}
        />
      )}
    </section>
  );
}
