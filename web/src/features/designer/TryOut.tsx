import { useState } from "preact/hooks";
import { becalmed, type Draft, toCourse, YachtIcon } from "../../games/becalmed";
import { Button, capitalised, Failure, NewTable, percent, useLoad } from "../../shell";
import { measureFairness } from "./requests";

const RIVAL = { bot: "easy" };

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
      {fairness && (
        <>
          <ul class="designer-shares" aria-label="Share of the wins">
            {fairness.shares.map(({ colour, share }) => (
              <li key={colour}>
                <YachtIcon colour={colour} />
                {capitalised(colour)}
                <span class={`designer-bar yacht-${colour}`} style={{ width: percent(share) }} />
                {percent(share)}
              </li>
            ))}
          </ul>
          <p class="muted small">
            A race lasts {fairness.rounds.toFixed(1)} rounds, and {percent(fairness.draws)} are
            drawn. From {fairness.races.toLocaleString("en-GB")} races between hard bots; each share
            is within {(100 * fairness.margin).toFixed(1)} points.
          </p>
        </>
      )}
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
