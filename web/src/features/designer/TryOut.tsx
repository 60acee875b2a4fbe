import { useState } from "preact/hooks";
import { becalmed, type Draft, toCourse, YachtIcon } from "../../games/becalmed";
import {
  Button,
  capitalised,
  Failure,
  listed,
  NewTable,
  percent,
  type Schemas,
  useLoad,
} from "../../shell";
import { measureFairness } from "./requests";

const RIVAL = { bot: "easy" };

function Fleet({ fleet }: { fleet: Schemas["FleetFairness"] }) {
  return (
    <div class="designer-fleet">
      <h2>{capitalised(fleet.name)}</h2>
      <ul class="designer-shares" aria-label={`Share of the wins, with ${fleet.name}`}>
        {fleet.shares.map(({ yachts, share }) => (
          <li key={yachts[0]}>
            <span>
              {yachts.map((colour) => (
                <YachtIcon key={colour} colour={colour} />
              ))}
              {capitalised(listed(yachts))}
            </span>
            <span class={`designer-bar yacht-${yachts[0]}`} style={{ width: percent(share) }} />
            {percent(share)}
          </li>
        ))}
      </ul>
      <p class="small">{fleet.verdict}</p>
      <p class="muted small">
        A race lasts {fleet.rounds.toFixed(1)} rounds, and {percent(fleet.draws)} are drawn. From{" "}
        {fleet.races.toLocaleString("en-GB")} races between hard bots; each share is within{" "}
        {(100 * fleet.margin).toFixed(1)} points.
      </p>
    </div>
  );
}

function Fairness({ draft }: { draft: Draft }) {
  const { value: fairness, error, retry } = useLoad(() => measureFairness(draft), []);
  if (error) return <Failure error={error} retry={retry} />;
  return (
    <section class="stack designer-panel" aria-label="Fairness">
      <p role="status">
        {fairness ? (
          <strong>{fairness.verdict}</strong>
        ) : (
          "Racing bots on it. The first time can take a minute."
        )}
      </p>
      {fairness?.fleets.map((fleet) => (
        <Fleet key={fleet.name} fleet={fleet} />
      ))}
    </section>
  );
}

/** Trying the course out: with bots by the thousand, or in person. */
export function TryOut({ draft, valid }: { draft: Draft; valid: boolean }) {
  const [racing, setRacing] = useState(false);
  const [tried, setTried] = useState<Draft | null>(null);
  const isTried = tried?.spots === draft.spots && tried.paths === draft.paths;
  return (
    <>
      <div class="designer-actions">
        <Button kind="primary" icon="flag" disabled={!valid} onClick={() => setRacing(true)}>
          Race on it
        </Button>
        <Button icon="chart" disabled={!valid} onClick={() => setTried(draft)}>
          Check fairness
        </Button>
      </div>
      {isTried && <Fairness draft={draft} />}
      {racing && (
        <NewTable
          game={becalmed}
          rival={RIVAL}
          preset={{ course: toCourse(draft) }}
          onClose={() => setRacing(false)}
        />
      )}
    </>
  );
}
