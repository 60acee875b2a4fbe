import { useId, useState } from "preact/hooks";
import { botLevels, LONGEST_NAME, profile, rename } from "../account";
import type { Game, Options, SeatRequest, Switches } from "../contract";
import { useAction } from "../hooks";
import { tableSettings } from "../registry";
import { startTable } from "../tables";
import { Button, Choice, Fold, Select, Switch } from "../ui/controls";
import { Await, Failure, useCode } from "../ui/Failure";
import { Sheet } from "../ui/Sheet";
import { capitalised } from "../words";

const CLOCKS = [
  [undefined, "No clock"],
  [30, "30 seconds"],
  [60, "1 minute"],
  [180, "3 minutes"],
  [600, "10 minutes"],
  [86_400, "1 day"],
  [259_200, "3 days"],
] as const;

interface SeatRowProps {
  index: number;
  seat: SeatRequest;
  levels: readonly string[];
  onChange: (seat: SeatRequest) => void;
}

function SeatRow({ index, seat, levels, onChange }: SeatRowProps) {
  const choose = (kind: string) =>
    onChange(kind === "here" ? { name: "" } : kind === "open" ? { open: true } : { bot: kind });
  return (
    <li>
      <select
        aria-label={`Seat ${index + 1}`}
        value={"name" in seat ? "here" : "bot" in seat ? seat.bot : "open"}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        <option value="here">At this screen</option>
        <option value="open">A friend, by link</option>
        {levels.map((level) => (
          <option key={level} value={level}>
            {capitalised(level)} bot
          </option>
        ))}
      </select>
      {"name" in seat && (
        <input
          aria-label={`Name in seat ${index + 1}`}
          placeholder={index === 0 ? "Your name" : "Name"}
          dir="auto"
          maxLength={LONGEST_NAME}
          value={seat.name}
          onInput={(event) => onChange({ name: event.currentTarget.value })}
        />
      )}
    </li>
  );
}

interface NewTableProps {
  game: Game;
  /** Who sits in the other seats, until the form is changed. */
  rival: SeatRequest;
  /** The options to begin with. */
  preset?: Options;
  onClose: () => void;
}

export function NewTable({ game, rival, preset = {}, onClose }: NewTableProps) {
  const { least, most } = game.players;
  const [players, setPlayers] = useState(2);
  const [everySeat, setEverySeat] = useState<readonly SeatRequest[]>(() => [
    { name: profile.value.name ?? "" },
    ...Array.from({ length: most - 1 }, () => rival),
  ]);
  const [options, setOptions] = useState(preset);
  const [clock, setClock] = useState<number | undefined>(undefined);
  const [switched, setSwitched] = useState<Partial<Switches>>({});
  const [refusal, setRefusal] = useState<unknown>(null);
  const code = useCode(game.load);
  const act = useAction();
  const form = useId();

  const seats = everySeat.slice(0, players);
  const settings = tableSettings.filter(({ when }) => when?.(game.name, seats) ?? true);
  const seat = seats.findIndex((each) => "name" in each);
  const onSeat = (other: number) => {
    const swapped = (at: number) => (at === seat ? other : at === other ? seat : at);
    setEverySeat(everySeat.map((each, at) => everySeat[swapped(at)] ?? each));
  };
  const start = async () => {
    const first = seats[seat];
    const named = seats.map((seat, index) =>
      "name" in seat ? { name: seat.name.trim() || `Player ${index + 1}` } : seat,
    );
    const switches = settings.map(({ key, initial }) => [key, switched[key] ?? initial]);
    if (!profile.value.name && first && "name" in first && first.name.trim()) {
      await rename(first.name);
    }
    await startTable({
      game: game.name,
      options,
      seats: named,
      clock,
      ...Object.fromEntries(switches),
    });
  };

  return (
    <Sheet
      title={`A new game of ${game.title}`}
      onClose={onClose}
      actions={
        <>
          {refusal ? <Failure error={refusal} /> : null}
          <Button type="submit" form={form} kind="primary">
            {seats.some((seat) => "open" in seat) ? "Get the link" : "Start"}
          </Button>
        </>
      }
    >
      <form
        id={form}
        class="stack"
        onChange={() => setRefusal(null)}
        onSubmit={(event) => {
          event.preventDefault();
          act(() => start().catch(setRefusal));
        }}
      >
        <Choice
          label="Players"
          value={players}
          options={Array.from(
            { length: most - least + 1 },
            (_, at) => [least + at, least + at] as const,
          )}
          onChange={(count) => {
            if (seat >= count) onSeat(0);
            setPlayers(count);
          }}
        />
        <ol class="new-seats" aria-label="Seats, in turn order">
          {seats.map((seat, index) => (
            <SeatRow
              key={index}
              {...{ index, seat }}
              levels={botLevels(game.name)}
              onChange={(changed) =>
                setEverySeat(everySeat.map((old, at) => (at === index ? changed : old)))
              }
            />
          ))}
        </ol>
        <div>
          <Fold title="Game options">
            <Await loaded={code}>
              {({ OptionsForm }) => (
                <OptionsForm {...{ options, players, seat, onSeat }} onChange={setOptions} />
              )}
            </Await>
          </Fold>
          <Fold title="Table options">
            <Select<number | undefined>
              label="Turn clock"
              help="When it runs out, a bot plays that turn."
              value={clock}
              options={CLOCKS}
              onChange={setClock}
            />
            {settings.map(({ key, label, help, initial }) => (
              <Switch
                key={key}
                {...{ label, help }}
                checked={switched[key] ?? initial}
                onChange={(on) => setSwitched({ ...switched, [key]: on })}
              />
            ))}
          </Fold>
        </div>
      </form>
    </Sheet>
  );
}
