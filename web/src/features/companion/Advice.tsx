import { useState } from "preact/hooks";
import { Patch, Previews, Quilt, readMove, spoken } from "../../games/calico";
import {
  Await,
  api,
  ask,
  Button,
  classes,
  Icon,
  navigate,
  type Schemas,
  useLoad,
} from "../../shell";
import { HintList, hintMarks } from "../coach";
import { CatsNeeded } from "./Cats";
import {
  changePlayer,
  emptySlots,
  filled,
  game,
  goalSlots,
  HAND,
  MARKET,
  type Player,
  playerAt,
  quiltOf,
  SPACES,
  tappedQuilt,
} from "./game";
import { Screen } from "./Screen";
import "./editor.css";

const POSITION = "/companion/advice/position";

type Tiles = Player["tiles"];

/** What must still be entered, if anything. */
function lacking(player: Player): string | null {
  if (!player.board)
    return "Enter your quilt, hand and market, and the coach will find your best moves.";
  if (emptySlots(player, SPACES).length === 0) return "Your quilt is full. It is time to score it.";
  if (emptySlots(player, goalSlots()).length) return "Enter your three design goals.";
  if (filled(player, HAND).length === 0) return "Enter the patches in your hand.";
  if (emptySlots(player, MARKET).length) return "Enter the three patches now in the market.";
  return null;
}

function moved(tiles: Tiles, from: string | undefined, to: string | undefined): Tiles {
  const renamed = Object.entries(tiles).map(([slot, tile]) => [slot === from ? to : slot, tile]);
  return Object.fromEntries(renamed);
}

/** Once the hint has been played. The market is cleared, as it changes before the next turn. */
function followed(tiles: Tiles, { move, next }: Schemas["Hint"]): Tiles {
  let after = tiles;
  for (const step of (next ? [move, next.move] : [move]).map(readMove)) {
    if (step.verb === "place") {
      after = moved(
        after,
        HAND.find((slot) => after[slot] === step.patch),
        step.cell,
      );
    } else if (step.verb === "take") {
      after = moved(
        after,
        MARKET[step.slot],
        HAND.find((slot) => !after[slot]),
      );
    }
  }
  return Object.fromEntries(Object.entries(after).filter(([slot]) => !MARKET.includes(slot)));
}

function Tray(props: { name: string; patches: readonly string[]; advised: number }) {
  return (
    <div>
      {props.name}
      {props.patches.map((patch, at) => (
        <span key={at} class={classes(at === props.advised && "advised")}>
          <Patch patch={patch} label={spoken(patch)} />
        </span>
      ))}
    </div>
  );
}

function Hints({ hints }: { hints: Schemas["Hints"] }) {
  const [chosen, setChosen] = useState(0);
  const { mine } = game.value;
  const player = playerAt(mine);
  const hint = hints.best[chosen];
  if (!hint) return null;
  const quilt = quiltOf(player);
  const hand = filled(player, HAND);
  const steps = [hint.move, hint.next?.move ?? hint.move].map(readMove);
  const [sewn = ""] = steps.flatMap((step) => (step.verb === "place" ? step.patch : []));
  const [slot = -1] = steps.flatMap((step) => (step.verb === "take" ? step.slot : []));
  const follow = () => {
    changePlayer(mine, { tiles: followed(player.tiles, hint), held: {} });
    navigate(emptySlots(playerAt(mine), SPACES).length ? POSITION : "/companion/score");
  };
  return (
    <div class="companion-workbench advice">
      <Quilt quilt={quilt} label="Your quilt, with the advice marked">
        <Previews
          quilt={quilt}
          previews={{}}
          patch={null}
          held={null}
          marks={hintMarks(hints, chosen, false)}
        />
      </Quilt>
      <div class="stack">
        <div class="companion-trays">
          <Tray name="Hand" patches={hand} advised={hand.indexOf(sewn)} />
          <Tray name="Market" patches={filled(player, MARKET)} advised={slot} />
        </div>
        <HintList hints={hints} chosen={chosen} onChoose={setChosen} />
        <div class="companion-actions">
          <Button kind="primary" icon="check" onClick={follow}>
            I played this
          </Button>
          <a class="button" href={POSITION}>
            <Icon name="pencil" />
            Change
          </a>
        </div>
      </div>
    </div>
  );
}

function Advised() {
  const { cats, mine } = game.value;
  const player = playerAt(mine);
  const body = {
    cats,
    quilt: tappedQuilt(mine),
    hand: filled(player, HAND),
    market: filled(player, MARKET),
  };
  const loaded = useLoad(
    () => ask(api.POST("/ui/companion/advice", { body })),
    [JSON.stringify(body)],
  );
  return (
    <>
      <Await loaded={loaded}>{(hints) => <Hints hints={hints} />}</Await>
      {loaded.error ? (
        <a class="button" href={POSITION}>
          Change the position
        </a>
      ) : null}
    </>
  );
}

export default function Advice() {
  const { cats, mine } = game.value;
  const lack = lacking(playerAt(mine));
  return (
    <Screen tab="Advice">
      {cats.length === 0 ? (
        <CatsNeeded />
      ) : lack ? (
        <section class="card stitched stack">
          <h2>What is in front of you?</h2>
          <p>{lack}</p>
          <a class="button primary" href={POSITION}>
            Enter your position
          </a>
        </section>
      ) : (
        <Advised />
      )}
    </Screen>
  );
}
