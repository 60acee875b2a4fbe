import type { ComponentChildren } from "preact";
import { freshGoal, GOAL_SPACES, GoalTile, goalTitle } from "../../games/calico";
import { api, ask, Button, Choice, classes, Icon, useAction } from "../../shell";
import { CatCards, EnterCats } from "./Cats";
import { NewGame, PlayerCount } from "./GameControls";
import { change, filled, game, nameOf, playerAt, SPACES, type Style, seats } from "./game";
import { Screen } from "./Screen";

const STYLES: Record<Style, string> = {
  standard: "Cats by lot, and a choice of design goals.",
  beginner: "The simplest cats, and the same goals for all.",
  family: "No design goals.",
};

async function draw(): Promise<void> {
  const { count, style } = game.value;
  const body = { players: count, style };
  const { cats, offers, goals } = await ask(api.POST("/ui/companion/deal", { body }));
  const fixed = Object.fromEntries(goals.map((goal, at) => [GOAL_SPACES[at], goal]));
  const players = game.value.players.map((player, seat) => ({
    ...player,
    offer: offers[seat] ?? goals,
    tiles: fixed,
    held: {},
  }));
  change({ cats, players });
}

function Step(props: { id: string; text: string; children?: ComponentChildren }) {
  const { id, text, children } = props;
  const { ticked } = game.value;
  const done = ticked.includes(id);
  const toggle = () => change({ ticked: done ? ticked.filter((x) => x !== id) : [...ticked, id] });
  return (
    <li class={classes(done && "done")}>
      <label>
        <input type="checkbox" checked={done} onChange={toggle} />
        <span>{text}</span>
      </label>
      {children}
    </li>
  );
}

function Offer({ title, goals }: { title: string; goals: readonly string[] }) {
  return (
    <div class="companion-offer">
      <bdi>{title}</bdi>
      {goals.map((goal) => (
        <GoalTile key={goal} goal={freshGoal(goal)} label={goalTitle(goal)} />
      ))}
    </div>
  );
}

function GoalsStep() {
  const { style } = game.value;
  const drawn = playerAt(0).offer.length > 0;
  if (style === "family") {
    return <Step id="goals" text="Cover the three goal spaces with goals, face down." />;
  }
  if (style === "beginner") {
    const text = "Put All different on the top goal space, AA-BB-CC next and AAA-BBB lowest.";
    return (
      <Step id="goals" text={text}>
        {drawn && <Offer title="Everyone" goals={playerAt(0).offer} />}
      </Step>
    );
  }
  const text = drawn
    ? "Everyone takes these four design goals, and puts any three on their goal spaces."
    : "Everyone takes four of their design goals at random, and puts any three on their goal spaces.";
  return (
    <Step id="goals" text={text}>
      {seats()
        .filter((seat) => playerAt(seat).offer.length > 0)
        .map((seat) => (
          <Offer key={seat} title={nameOf(seat)} goals={playerAt(seat).offer} />
        ))}
    </Step>
  );
}

function catsStep(): string {
  const { cats, style } = game.value;
  if (cats.length) return "Lay out these cats, each with its two pattern tiles.";
  return style === "beginner"
    ? "Lay out Millie, Tibbit and Coconut, each with two pattern tiles at random."
    : "Lay out a cat with one dot, two and three, each with two pattern tiles at random.";
}

function setStyle(style: Style): void {
  change({ style, players: game.value.players.map((player) => ({ ...player, offer: [] })) });
}

export default function SetUp() {
  const act = useAction();
  const { style, cats, players } = game.value;
  // A draw would put other cats over a game that is being scored.
  const begun = players.some((player) => filled(player, SPACES).length > 0);
  return (
    <Screen tab="Set up">
      <div class="companion-pair">
        <PlayerCount />
        <Choice<Style>
          label="Game"
          help={STYLES[style]}
          value={style}
          options={[
            ["standard", "Standard"],
            ["beginner", "Beginner"],
            ["family", "Family"],
          ]}
          onChange={setStyle}
        />
      </div>
      <div class="companion-actions">
        {begun ? (
          <NewGame />
        ) : (
          <Button kind={cats.length ? undefined : "primary"} icon="die" onClick={() => act(draw)}>
            {cats.length ? "Draw again" : "Draw for us"}
          </Button>
        )}
        <EnterCats />
      </div>
      <ol class="companion-steps" aria-label="Steps">
        <Step id="boards" text="Give everyone a quilt board, and the design goals of its colour." />
        <Step id="cats" text={catsStep()}>
          {cats.length > 0 && <CatCards />}
        </Step>
        <GoalsStep />
        <Step id="tokens" text="Put the buttons and the three cats' tokens within reach." />
        <Step id="hands" text="Mix the patches in the bag. Everyone draws two, and hides them." />
        <Step id="market" text="Draw three more, face up, for the market. Choose who starts." />
      </ol>
      <div class="companion-actions">
        <a class={classes("button", cats.length > 0 && "primary")} href="/companion/aid">
          <Icon name="book" />
          Player aid
        </a>
        {!begun && <NewGame />}
      </div>
    </Screen>
  );
}
