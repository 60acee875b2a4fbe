import { useState } from "preact/hooks";
import { botLevels, ownName, profile, USUAL_LEVEL } from "../account";
import type { Game, SeatRequest } from "../contract";
import { useAction } from "../hooks";
import { stored } from "../stored";
import { startTable } from "../tables";
import { Button } from "../ui/controls";
import { LevelSelect } from "../ui/LevelSelect";
import { NewTable } from "./NewTable";
import "./game-card.css";

/** The level last chosen, for each game. */
const chosenLevels = stored<Readonly<Record<string, string>>>("levels", {});

export function GameCard({ game }: { game: Game }) {
  const [settingUp, setSettingUp] = useState<SeatRequest | null>(null);
  const act = useAction();
  const levels = botLevels(game.name);
  const level = levels.find((each) => each === chosenLevels.value[game.name]) ?? USUAL_LEVEL;
  const against = (rival: SeatRequest) =>
    act(() => startTable({ game: game.name, options: {}, seats: [{ name: ownName() }, rival] }));
  // A friend should see who is inviting them, so the form asks for a name if there is none.
  const invite = () => (profile.value.name ? against : setSettingUp)({ open: true });

  return (
    <section class="game-card card" aria-label={game.title}>
      <div class="game-art" aria-hidden="true">
        <game.Art />
      </div>
      <div class="game-words stack">
        <div>
          <h2>{game.title}</h2>
          <p class="muted">{game.blurb}</p>
        </div>
        <div class="game-play">
          <Button kind="primary" icon="play" onClick={() => against({ bot: level })}>
            Play a bot
          </Button>
          <LevelSelect
            game={game.name}
            label="The bot's level"
            level={level}
            onChange={(chosen) => {
              chosenLevels.value = { ...chosenLevels.value, [game.name]: chosen };
            }}
          />
          <Button icon="people" onClick={invite}>
            Invite a friend
          </Button>
          <Button onClick={() => setSettingUp({ bot: level })}>Set up…</Button>
        </div>
        <p class="game-links">
          <a href={`/learn/${game.name}`}>Learn in five minutes</a>
          <a href={`/rules/${game.name}`}>Rules</a>
        </p>
      </div>
      {settingUp && <NewTable game={game} rival={settingUp} onClose={() => setSettingUp(null)} />}
    </section>
  );
}
