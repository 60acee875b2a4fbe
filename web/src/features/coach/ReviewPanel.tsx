import { useEffect, useState } from "preact/hooks";
import {
  Button,
  Choice,
  capitalised,
  type PanelProps,
  Pointing,
  retryFrom,
  type Schemas,
  turnName,
  useAction,
} from "../../shell";
import { figure, signed } from "./figures";
import { Graph } from "./Graph";
import { moveNames } from "./names";
import { type Decision, type Review, reviewOf, startReview } from "./reviews";
import { Grade } from "./Verdict";
import { Waiting } from "./Waiting";

export default function ReviewPanel(props: PanelProps) {
  const review = reviewOf(props.table)?.review;
  useEffect(() => {
    if (!reviewOf(props.table)) startReview(props.table);
  }, [props.table]);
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
            <Finding
              unit={review.unit}
              decision={decision}
              shown={decision.ply === ply}
              onShow={() => show(decision.ply)}
            />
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

interface FindingProps {
  unit: Review["unit"];
  decision: Decision;
  shown: boolean;
  onShow: () => void;
}

function Finding({ unit, decision, shown, onShow }: FindingProps) {
  const { turn, seat, played, better } = decision;
  const names = moveNames(decision, shown);
  return (
    <>
      <span class="coach-card-head">
        <strong>{turnName(turn)}</strong>
        <Grade unit={unit} decision={decision} />
      </span>
      <Pointing at={{ seat, place: played.place }} class="coach-move" onClick={onShow}>
        <b>Played: {names.played}.</b> {capitalised(played.reason)}.
      </Pointing>
      {better && (
        <Pointing at={{ seat, place: better.place }} class="coach-move better" onClick={onShow}>
          <b>Better: {names.better}.</b> {capitalised(better.reason)}.
        </Pointing>
      )}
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
