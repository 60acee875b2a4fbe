/** The score sheet of the quilts that are finished. */

import { useRef } from "preact/hooks";
import { GoalTile, goalNeeds, Quilt, ScoreSheet, WAYS, WayBadge } from "../../games/calico";
import {
  Await,
  api,
  ask,
  Button,
  capitalised,
  counted,
  Fold,
  Icon,
  isolated,
  listed,
  type Schemas,
  Select,
  useAction,
  useLoad,
} from "../../shell";
import { change, game, nameOf, tappedQuilt } from "./game";
import { TokensInDoubt } from "./TokensInDoubt";
import "./results.css";

type Sheet = Schemas["ScoreSheet"];

function verdict({ quilts, winners, decided_by }: Sheet, names: readonly string[]): string {
  const who = listed(winners.map((seat) => names[seat] ?? ""));
  const points = counted(Math.max(...quilts.map(({ quilt }) => quilt.score)), "point");
  if (quilts.length === 1) return `${who} scores ${points}`;
  if (decided_by === null) return `${who} share the win with ${points}`;
  if (decided_by === "points") return `${who} wins with ${points}`;
  return `${who} wins with ${points}, on most ${decided_by}`;
}

function Explained({ quilt, groups, name }: Schemas["ScoredQuilt"] & { name: string }) {
  return (
    <div class="companion-explained">
      <Quilt quilt={quilt} label={`${name}'s quilt, with its tokens`} />
      <ul>
        {quilt.goals.map((goal) => (
          <li key={goal.space}>
            <GoalTile goal={goal} />
            <div>
              <strong>
                {capitalised(goalNeeds(goal.name))}: {counted(goal.points, "point")}
              </strong>
              {WAYS.map((way) => (
                <p key={way}>
                  <WayBadge way={way} progress={goal[way]} />
                  <span>
                    {goal[way] === "met" ? `Met by ${way}` : `Missed by ${way}`}:{" "}
                    {groups[goal.space]?.[way]}
                  </span>
                </p>
              ))}
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Keep({ body, names }: { body: Schemas["TappedGame"]; names: readonly string[] }) {
  const act = useAction();
  const { id, mine, kept } = game.value;
  const sheet = { game: body, seat: mine };
  const keep = async () => {
    const params = { path: { sheet_id: id } };
    await ask(api.PUT("/ui/companion/sheets/{sheet_id}", { params, body: sheet }));
    change({ kept: JSON.stringify(sheet) });
  };
  if (kept === JSON.stringify(sheet)) {
    return (
      <p class="notice good" role="status">
        Kept in <a href="/statistics">your statistics</a>.
      </p>
    );
  }
  return (
    <div class="companion-keep">
      {names.length > 1 && (
        <Select
          label="Which is yours?"
          value={mine}
          options={names.map((name, seat) => [seat, name] as const)}
          onChange={(seat) => change({ mine: seat })}
        />
      )}
      <Button kind="primary" icon="chart" onClick={() => act(keep)}>
        {kept ? "Update my statistics" : "Keep in my statistics"}
      </Button>
    </div>
  );
}

export function Results({ seats }: { seats: readonly number[] }) {
  const { cats, ties, count } = game.value;
  const body = { cats, ties, quilts: seats.map(tappedQuilt) };
  const names = seats.map(nameOf);
  const complete = seats.length === count;
  // Names change nothing, and the last sheet stays up while a count of tokens is worked in.
  const question = JSON.stringify([cats, ties, body.quilts.map((each) => ({ ...each, name: "" }))]);
  const loaded = useLoad(() => ask(api.POST("/ui/companion/score", { body })), [question]);
  const last = useRef<Sheet | undefined>(undefined);
  last.current = loaded.value ?? last.current;
  const value = last.current?.quilts.length === seats.length ? last.current : undefined;
  return (
    <Await loaded={{ ...loaded, value }}>
      {(sheet) => (
        <section class="stack" aria-busy={!loaded.value}>
          <h2 class="companion-verdict" aria-live="polite">
            {complete && count > 1 && <Icon name="trophy" />}
            {complete ? verdict(sheet, names) : "So far"}
          </h2>
          {complete && sheet.tokens_matter && (
            <p class="notice">The tokens in doubt could change who wins. Check them below.</p>
          )}
          {sheet.surplus.length > 0 && (
            <p class="notice bad">
              These quilts have more than three {listed(sheet.surplus)} between them, so a patch was
              probably misread.
            </p>
          )}
          <div class="card companion-paper">
            <ScoreSheet
              quilts={sheet.quilts.map(({ quilt }) => quilt)}
              names={names}
              cats={cats.map(({ name }) => name)}
              winners={complete && count > 1 ? sheet.winners : []}
            />
          </div>
          {sheet.quilts.map((quilt, at) => (
            <TokensInDoubt key={at} seat={seats[at] ?? at} {...quilt} />
          ))}
          <div>
            {sheet.quilts.map((quilt, at) => (
              <Fold key={at} title={`${isolated(names[at])}'s quilt, explained`}>
                <Explained name={names[at] ?? ""} {...quilt} />
              </Fold>
            ))}
          </div>
          {complete && <Keep body={body} names={names} />}
        </section>
      )}
    </Await>
  );
}
