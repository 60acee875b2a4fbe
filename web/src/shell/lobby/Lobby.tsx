import { useState } from "preact/hooks";
import { LONGEST_NAME, profile, rename, USUAL_LEVEL } from "../account";
import { api, ask, atTable } from "../api";
import { useAction } from "../hooks";
import { gameNamed } from "../registry";
import { fragment, setFragment } from "../router";
import { withEntropy } from "../table/commitments";
import { ownSeats, type Table } from "../table/frames";
import { Button, Field } from "../ui/controls";
import { LevelSelect } from "../ui/LevelSelect";
import { Seats, seatBot } from "./Seats";
import { ShareLink } from "./ShareLink";

function JoinForm({ id, invite }: { id: string; invite: string }) {
  const [name, setName] = useState(profile.value.name ?? "");
  const act = useAction();
  const join = async () => {
    await rename(name);
    await withEntropy(id, (entropy) => {
      const body = { invite, name, entropy };
      return ask(api.POST("/ui/tables/{table_id}/join", { ...atTable(id), body }));
    });
    setFragment("");
  };
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        act(join);
      }}
    >
      <Field label="Your name">
        <input
          required
          dir="auto"
          autocomplete="nickname"
          maxLength={LONGEST_NAME}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </Field>
      <Button type="submit" kind="primary">
        Take a seat
      </Button>
    </form>
  );
}

function BotPicker({ table, seat }: { table: Table; seat: number }) {
  const act = useAction();

  const [level, setLevel] = useState(USUAL_LEVEL);
  return (
    <span class="row">
      <LevelSelect
        game={table.game}
        label={`Level of the bot for seat ${seat + 1}`}
        level={level}
        onChange={setLevel}
      />
      <Button onClick={() => act(() => seatBot(table, seat, level))}>Seat a bot</Button>
    </span>
  );
}

/** The table before its seats are full. */
export function Lobby({ table }: { table: Table }) {
  const { id, host } = table;
  const { title, Art } = gameNamed(table.game);
  const seated = ownSeats(table).length > 0;
  const invite = seated ? null : fragment("invite");
  const inviting = (seated || host) && table.seats.some(({ kind }) => kind === "open");
  const heading = inviting ? `Invite friends to ${title}` : "Waiting for the others";
  return (
    <div class="lobby">
      <div class="interlude card stitched stack">
        {!inviting && (
          <div class="game-art" aria-hidden="true">
            <Art />
          </div>
        )}
        <h2>{invite ? `You are invited to play ${title}` : heading}</h2>
        {inviting && (
          <ShareLink
            label="Invitation link"
            request={() => api.GET("/ui/tables/{table_id}/invite", atTable(id))}
          />
        )}
        <Seats
          table={table}
          actions={({ kind }, seat) =>
            (host || seated) &&
            (kind === "open" || kind === "invited") && <BotPicker table={table} seat={seat} />
          }
        />
        {invite ? (
          <JoinForm id={id} invite={invite} />
        ) : (
          <p class="muted small">The game starts when every seat is taken.</p>
        )}
      </div>
    </div>
  );
}
