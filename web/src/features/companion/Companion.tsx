import { useState } from "preact/hooks";
import { becalmed } from "../../games/becalmed";
import { Icon, type IconName, NewTable } from "../../shell";
import { SCREENS } from "./Screen";
import "./tiles.css";

function Label({ icon, title, blurb }: { icon: IconName; title: string; blurb: string }) {
  return (
    <>
      <Icon name={icon} />
      <span>
        <strong>{title}</strong>
        <span class="muted small">{blurb}</span>
      </span>
    </>
  );
}

export default function Companion() {
  const [racing, setRacing] = useState(false);
  return (
    <div class="companion">
      <div>
        <h1>At a real table</h1>
        <p class="muted">Keep the cardboard, and let this do the counting.</p>
      </div>
      <h2>Calico</h2>
      <div class="tiles">
        {SCREENS.map((part) => (
          <a key={part.path} class="tile" href={part.path}>
            <Label {...part} />
          </a>
        ))}
      </div>
      <h2>Becalmed</h2>
      <div class="tiles">
        <button type="button" class="tile" onClick={() => setRacing(true)}>
          <Label icon="die" title="Race with a real die" blurb="You roll, and enter each number." />
        </button>
      </div>
      {racing && (
        <NewTable
          game={becalmed}
          rival={{ name: "" }}
          switches={{ real_dice: true }}
          onClose={() => setRacing(false)}
        />
      )}
    </div>
  );
}
