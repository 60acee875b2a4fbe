import { useState } from "preact/hooks";
import {
  Button,
  Choice,
  capitalised,
  type PanelProps,
  retryFrom,
  type Schemas,
  useAction,
} from "../../shell";
import { figure, signed } from "./figures";
import { Graph } from "./Graph";
import { type Decision, type Review, reviewOf } from "./reviews";
import { Grade } from "./Verdict";
import { Waiting } from "./Waiting";

export default function ReviewPanel(props: PanelProps) {
  const review = reviewOf(props.table)?.review;
  if (review) return <Findings {...props} review={review} />;
  return (
    <div class="stack coach">
      <p class="muted small">
        The coach grades each decision, and tells your luck from your skill.
      </p>
      <Waiting table={props.table} />
    </div>
  );
}

function Findings({ review, table, seats, ply, seek, close }: PanelProps & { review: Review }) {
  const own = seats.filter(({ mine }) => mine);
  const [seat, setSeat] = useState(own[0]?.index ?? 0);
  const act = useAction();
  const account = review.accounts[seat];
  if (!account) return null;
  const costliest = account.costliest.flatMap((at) => review.decisions.filter((d) => d.ply === at));
  const show = (at: number) => {
    seek(at);
    close();
  };
  const retry = (at: number) => act(() => retryFrom(table, at));
  const mayRetry = own.length === 0 || seats[seat]?.mine;

  return (
    <div class="stack coach">
      {seats.length > 1 && (
        <Choice
          label="Whose game"
          value={seat}
          options={seats.map(({ index, name }) => [index, <bdi key={index}>{name}</bdi>])}
          onChange={setSeat}
        />
      )}
      <Graph {...{ review, seats, seat, ply }} onSeek={show} />
      <Totals unit={review.unit} account={account} alone={seats.length === 1} />
      <h3>{costliest.length ? "The costliest decisions" : "No decision cost anything"}</h3>
      <ol class="coach-list">
        {costliest.map((decision) => (
          <li key={decision.ply} class="coach-card" aria-current={decision.ply === ply}>
            <Finding unit={review.unit} decision={decision} />
            <div class="row">
              <Button icon="eye" onClick={() => show(decision.ply)}>
                Show
              </Button>
              {mayRetry && (
                <Button icon="again" onClick={() => retry(decision.ply)}>
                  Try again
                </Button>
              )}
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Finding({ unit, decision }: { unit: Review["unit"]; decision: Decision }) {
  const { ply, played, better } = decision;
  return (
    <>
      <span class="coach-card-head">
        <strong>Move {ply + 1}</strong>
        <Grade unit={unit} decision={decision} />
      </span>
      <span class="coach-why">
        {capitalised(played.name)}: {played.reason}.
      </span>
      <span class="coach-better">
        <strong>Better: {better?.name}.</strong> {capitalised(better?.reason ?? "")}.
      </span>
    </>
  );
}

interface TotalsProps {
  unit: Review["unit"];
  account: Schemas["Account"];
  alone: boolean;
}

function Totals({ unit, account, alone }: TotalsProps) {
  const rows = [
    ["With best play, at the start", figure(unit, account.start)],
    ["Luck", signed(unit, account.luck)],
    ["Skill", signed(unit, account.skill)],
    ...(alone ? [] : [["The rivals’ play", signed(unit, account.rivals)]]),
    ["Result", figure(unit, account.result)],
  ];
  return (
    <dl class="coach-totals">
      {rows.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
