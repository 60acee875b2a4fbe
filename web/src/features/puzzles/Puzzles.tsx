import { useEffect, useState } from "preact/hooks";
import {
  Await,
  api,
  ask,
  Choice,
  capitalised,
  counted,
  games,
  Icon,
  navigate,
  type Schemas,
  Select,
  useLoad,
} from "../../shell";
import {
  address,
  comesBack,
  type Filter,
  filterIn,
  GRADES,
  type Info,
  isDue,
  matching,
  nextDue,
} from "./queue";
import "./puzzles.css";

type List = Schemas["PuzzleList"];
type Habits = Readonly<Record<string, Readonly<Record<string, Schemas["Habit"]>>>>;

const listPuzzles = () => ask(api.GET("/ui/puzzles"));

export default function Puzzles() {
  const loaded = useLoad(
    () => Promise.all([listPuzzles(), ask(api.GET("/ui/statistics/habits"))]),
    [],
  );
  return (
    <div class="stack reading">
      <div>
        <h1>Puzzles</h1>
        <p class="muted">Can you find the best move?</p>
      </div>
      <Await loaded={loaded}>{([list, habits]) => <Shelves first={list} habits={habits} />}</Await>
    </div>
  );
}

/** The list, which grows as the coach goes through the games that it has not yet seen. */
function useGrowing(first: List): List {
  const [list, setList] = useState(first);
  useEffect(() => {
    let wanted = true;
    (async () => {
      for (const [done, path] of first.ungraded.entries()) {
        if (!wanted) return;
        const grading = api.POST("/ui/statistics/losses/{table_id}/{seat}", { params: { path } });
        // A game that fails is still ungraded at the next visit.
        const grown = await ask(grading)
          .then(listPuzzles)
          .catch(() => null);
        const ungraded = first.ungraded.slice(done + 1);
        setList((before) => ({ ...(grown ?? before), ungraded }));
      }
    })();
    return () => {
      wanted = false;
    };
  }, [first]);
  return list;
}

function Shelves({ first, habits }: { first: List; habits: Habits }) {
  const { puzzles, ungraded } = useGrowing(first);
  const [asked, setAsked] = useState(() => filterIn(location.search));
  const game = games.find(({ name }) => name === asked.game)?.name;
  const known = Object.entries(habits[game ?? ""] ?? {});
  const [habit, about] = known.find(([key]) => key === asked.habit) ?? [];
  const filter = { game, habit };
  const choose = (wanted: Filter) => {
    navigate(address(wanted), { replace: true });
    setAsked(wanted);
  };
  const count = (key: string) => matching(puzzles, { game, habit: key }).length;
  const next = nextDue(puzzles, filter);

  return (
    <>
      <div class="puzzle-covers" aria-hidden="true">
        {games
          .filter(({ name }) => !game || name === game)
          .map(({ name, Art }) => (
            <div key={name} class="game-art">
              <Art />
            </div>
          ))}
      </div>
      <Choice<string | undefined>
        label="Game"
        value={game}
        options={[[undefined, "Both"], ...games.map(({ name, title }) => [name, title] as const)]}
        onChange={(name) => choose({ game: name })}
      />
      {game && (
        <Select<string | undefined>
          label="Habit"
          help={about?.advice}
          value={habit}
          options={[
            [undefined, "Any"],
            ...known
              .filter(([key]) => key === habit || count(key) > 0)
              .map(([key, { name }]) => [key, `${name} (${count(key)})`] as const),
          ]}
          onChange={(key) => choose({ game, habit: key })}
        />
      )}
      {next ? (
        <a class="button primary" href={address(filter, next)}>
          <Icon name="play" />
          Solve a puzzle
        </a>
      ) : (
        <p class="notice">There is nothing to solve here for now.</p>
      )}
      <ul class="puzzle-shelves">
        {GRADES.map((grade) => (
          <Shelf key={grade} {...{ puzzles, grade, filter }} ungraded={ungraded.length} />
        ))}
      </ul>
    </>
  );
}

function standing(shelf: readonly Info[]): string {
  const due = shelf.filter(isDue).length;
  const waits = shelf.flatMap(({ due_in }) => due_in || []);
  if (due) return `${counted(due, "puzzle")} to solve`;
  return waits.length ? `The next comes back ${comesBack(Math.min(...waits))}` : "All solved";
}

interface ShelfProps {
  puzzles: readonly Info[];
  grade: Info["grade"];
  filter: Filter;
  ungraded: number;
}

function Shelf({ puzzles, grade, filter, ungraded }: ShelfProps) {
  const wanted = { ...filter, grade };
  const shelf = matching(puzzles, wanted);
  const own = grade === "own";
  if (!own && shelf.length === 0) return null;
  const solved = shelf.filter(({ status }) => status === "solved").length;
  const next = nextDue(puzzles, wanted);
  const Box = next ? "a" : "div";
  const note = shelf.length
    ? standing(shelf)
    : "Clear mistakes in games that you finish come here.";
  return (
    <li>
      <Box class={`puzzle-shelf card ${grade}`} href={next && address(wanted, next)}>
        <strong>{own ? "Your own mistakes" : capitalised(grade)}</strong>{" "}
        {shelf.length > 0 && (
          <>
            <span class="small">
              {solved} of {shelf.length} solved
            </span>{" "}
            <span class="puzzle-bar">
              <span style={{ width: `${(100 * solved) / shelf.length}%` }} />
            </span>
          </>
        )}
        <span class="puzzle-note muted small">
          {own && ungraded ? `The coach is going through ${counted(ungraded, "game")}…` : note}
        </span>
        {next && <Icon name="next" />}
      </Box>
    </li>
  );
}
