/** A seat's link asks first, since it takes the seat from whichever device has it. */

import { useEffect } from "preact/hooks";
import { api, ask, atTable, Refusal, type Schemas } from "../api";
import { useAction, useLoad } from "../hooks";
import { PendingPage, SitePage } from "../site/SitePage";
import { Button } from "../ui/controls";
import { showError } from "../ui/messages";
import { listed } from "../words";

const REPLACED = 403;

function consequences({ names, connected, playing }: Schemas["SeatLink"]): string[] {
  if (names.length === 0) return ["The device that hosts it now will only be able to watch."];
  const lines = [
    connected
      ? `Another device is at the table for ${listed(names)} right now. It will only be able to watch.`
      : `The device that has played for ${listed(names)} until now will only be able to watch.`,
  ];
  if (playing.length) {
    const everyone = listed([...playing, ...names]);
    lines.push(
      `You already play for ${listed(playing)} here, so ${everyone} will share this screen.`,
    );
  }
  return [...lines, "Everyone at the table is told. Go on only if the link was meant for you."];
}

interface ClaimProps {
  id: string;
  code: string;
  onDone: () => void;
}

export function ClaimSeat({ id, code, onDone }: ClaimProps) {
  const act = useAction();
  const request = { ...atTable(id), body: { code } };
  const preview = useLoad(() => ask(api.POST("/ui/tables/{table_id}/claim/preview", request)), []);
  const { value: link, error } = preview;
  const replaced = error instanceof Refusal && error.status === REPLACED;
  const needless = replaced || link?.yours;
  useEffect(() => {
    if (replaced) showError(error);
    if (needless) onDone();
  }, [needless]);
  if (needless) return <PendingPage />;
  if (!link) return <PendingPage {...preview} />;

  const claim = async () => {
    await ask(api.POST("/ui/tables/{table_id}/claim", request));
    onDone();
  };
  const [question, yes] = link.names.length
    ? [`Play for ${listed(link.names)} on this device?`, "Move the seat here"]
    : ["Host this table on this device?", "Host it here"];
  return (
    <SitePage title="A link to a seat">
      <div class="interlude card stitched stack">
        <h1>{question}</h1>
        {consequences(link).map((line) => (
          <p key={line}>{line}</p>
        ))}
        <Button kind="primary" onClick={() => act(claim)}>
          {yes}
        </Button>
        <Button onClick={onDone}>{link.playing.length ? "Cancel" : "Only watch"}</Button>
      </div>
    </SitePage>
  );
}
