import { Await, api, ask, atTable, type PanelProps, useLoad } from "../../shell";
import { coins, useBook } from "./book";
import { chanceOf, type Odds, type Runner, roughPercent, runnersOf } from "./odds";
import { Slips, Standings } from "./Slips";

const WIDTH = 600;
const HEIGHT = 130;

export default function ResultPanel(props: PanelProps) {
  const { table, version } = props;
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
      <Await loaded={graph}>{(points) => <OddsGraph {...{ table, points, runners }} />}</Await>
    </div>
  );
}

/** The turn in which somebody's chance rose most. */
function turningPoint(points: readonly Odds[], runners: readonly Runner[]) {
  const swings = points.flatMap((before, index) =>
    runners.map((runner) => {
      const from = chanceOf(before, runner.on);
      return { index, runner, from, to: chanceOf(points[index + 1] ?? before, runner.on) };
    }),
  );
  return swings.reduce((most, each) => (each.to - each.from > most.to - most.from ? each : most));
}

interface OddsGraphProps {
  table: string;
  points: readonly Odds[];
  runners: readonly Runner[];
}

/** The chances stacked from top to bottom, and the race from left to right. */
function OddsGraph({ table, points, runners }: OddsGraphProps) {
  const x = (index: number) => (index / Math.max(1, points.length - 1)) * WIDTH;
  const edge = (count: number) =>
    points.map((odds, index) => {
      const above = runners.slice(0, count).reduce((sum, { on }) => sum + chanceOf(odds, on), 0);
      return `${x(index)},${above * HEIGHT}`;
    });
  const turn = turningPoint(points, runners);
  const ply = points[turn.index]?.ply ?? 0;
  const whose = turn.runner.on === "draw" ? "a draw" : <bdi>{turn.runner.name}</bdi>;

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
        <rect x={x(turn.index)} width={x(1)} height={HEIGHT} />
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
        <p class="small">
          The race turned at <a href={`/t/${table}/replay#ply=${ply}`}>move {ply + 1}</a>, when the
          chance of {whose} went from {roughPercent(turn.from)} to {roughPercent(turn.to)}.
        </p>
      </figcaption>
    </figure>
  );
}
