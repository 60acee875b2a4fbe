import { useState } from "preact/hooks";
import {
  Button,
  Choice,
  Field,
  LONGEST_NAME,
  profile,
  Sheet,
  startTable,
  useAction,
} from "../../shell";

const PLAYER_COUNTS = [2, 3, 4];

export function RealDie({ onClose }: { onClose: () => void }) {
  const [count, setCount] = useState(2);
  const [names, setNames] = useState<Record<number, string>>({ 0: profile.value.name ?? "" });
  const act = useAction();
  const seats = Array.from({ length: count }, (_, seat) => seat);
  const start = () =>
    startTable({
      game: "becalmed",
      options: {},
      seats: seats.map((seat) => ({ name: names[seat]?.trim() || `Player ${seat + 1}` })),
      real_dice: true,
      betting: false,
    });
  return (
    <Sheet
      title="Race with a real die"
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={() => act(start)}>
          Start
        </Button>
      }
    >
      <div class="stack">
        <p>
          Roll your own die and enter each number. The chart follows the race, and can give hints.
          There are no bets, and no proof of the dice.
        </p>
        <Choice
          label="Players"
          value={count}
          options={PLAYER_COUNTS.map((count) => [count, count] as const)}
          onChange={setCount}
        />
        {seats.map((seat) => (
          <Field key={seat} label={`Player ${seat + 1}`}>
            <input
              value={names[seat] ?? ""}
              placeholder="Name"
              maxLength={LONGEST_NAME}
              onInput={(event) => setNames({ ...names, [seat]: event.currentTarget.value })}
            />
          </Field>
        ))}
      </div>
    </Sheet>
  );
}
