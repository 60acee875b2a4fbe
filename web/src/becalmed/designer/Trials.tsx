import { useState } from "preact/hooks";
import { Button, NewTable } from "../../shell";
import { becalmed } from "../becalmed.feature";
import { type Draft, toCourse } from "./draft";

const RIVAL = { bot: "easy" };

export function Trials({ draft, sound }: { draft: Draft; sound: boolean }) {
  const [racing, setRacing] = useState(false);
  return (
    <div class="row">
      <Button kind="primary" icon="flag" disabled={!sound} onClick={() => setRacing(true)}>
        Race on it
      </Button>
      {racing && (
        <NewTable
          game={becalmed}
          rival={RIVAL}
          preset={{ course: toCourse(draft) }}
          onClose={() => setRacing(false)}
        />
      )}
    </div>
  );
}
