import {
  Await,
  api,
  ask,
  atTable,
  type PanelProps,
  roughPercent,
  type Schemas,
  useLoad,
} from "../../shell";
import { coins, useBook } from "./book";
import { chanceOf, type Runner, runnersOf, turningPoint } from "./odds";
import { Slips, Standings } from "./Slips";

const WIDTH = 600;
const HEIGHT = 130;

export default function ResultPanel(props: PanelProps) {
  const { table, version, winners } = props;
  const graph = useLoad(
    () => ask(api.GET("/ui/tables/{table_id}/odds/graph", atTable(table))),
    [table],
  );
  const [book] = useBook(table, version);
  const runners = runnersOf(props);
  return (
    <div class="stack bets">
      {book && <Slips book={book} runners={runners} />}
      {book && book.slips.length > 0 && <p>Your purse now holds {coins(book.purse)}.</p>}
      {book && <Standings book={book} />}
      <h3>The chances, turn by turn</h3>
      <Await loaded={graph}>
        {(points) => <OddsGraph {...{ table, points, runners, winners }} />}
      </Await>
    </div>
  );
}

interface OddsGraphProps {
  table: string;
  points: readonly Schemas["GraphPoint"][];
  runners: readonly Runner[];
  winners: readonly number[];
}

/** The chances stacked from top to bottom, and the race from left to right. */
function OddsGraph({ table, points, runners, winners }: OddsGraphProps) {
  const x = (index: number) => (index / Math.max(1, points.length - 1)) * WIDTH;
  const edge = (count: number) =>
    points.map((odds, index) => {
      const above = runners.slice(0, count).reduce((sum, { on }) => sum + chanceOf(odds, on), 0);
      return `${x(index)},${above * HEIGHT}`;
    });
  const turn = turningPoint(points, winners);
  const winner = runners.find(({ on }) => on === turn?.on);
  const whose = turn?.on === "draw" ? "a draw" : <bdi>{winner?.name}</bdi>;

  return (
    <figure class="odds-graph">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label="Each seat’s chance of winning, from start to finish"
      >
        {runners.map(({ on, ink }, place) => (
          <polygon
            key={on}
            class={ink}
            points={[...edge(place), ...edge(place + 1).reverse()].join(" ")}
          />
        ))}
        {turn && <rect x={x(turn.index)} width={x(1)} height={HEIGHT} />}
      </svg>
      <figcaption class="stack bets">
        <ul class="odds-key" aria-label="From top to bottom">
          {runners.map(({ on, name, ink }) => (
            <li key={on}>
              <span class={`odds-dot ${ink}`} />
              <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
        {turn && (
          <p class="small">
            The race swung on{" "}
            <a href={`/t/${table}/replay#ply=${turn.ply}`}>turn {points[turn.index]?.turn}</a>, when
            the chance of {whose} went from {roughPercent(turn.from)} to {roughPercent(turn.to)}.
          </p>
        )}
      </figcaption>
    </figure>
  );
}
