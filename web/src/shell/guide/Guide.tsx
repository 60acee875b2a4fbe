import { useLayoutEffect } from "preact/hooks";
import { ownName } from "../account";
import { useAction } from "../hooks";
import { createTable, dismissGuide, firstGames, openTable } from "../tables";
import { Button, classes } from "../ui/controls";
import type { Guiding } from "./guiding";
import { Pointer } from "./Pointer";
import "./guide.css";

export function FirstGameButton({ game }: { game: string }) {
  const act = useAction();
  const start = async () => {
    const seats = [{ name: ownName() }, { bot: "easy" }];
    const id = await createTable({ game, options: {}, seats });
    dismissGuide(game);
    firstGames.value = { ...firstGames.value, [game]: id };
    openTable(id);
  };
  return (
    <Button kind="primary" icon="play" onClick={() => act(start)}>
      Play a real game
    </Button>
  );
}

/** The game waits for this button, so it borrows the focus. */
function Next({ onClick }: { onClick: () => void }) {
  useLayoutEffect(() => {
    const lender = document.activeElement;
    const button = document.querySelector<HTMLElement>(".guide-next");
    button?.focus({ preventScroll: true });
    return () => {
      if (document.activeElement === button) (lender as HTMLElement).focus({ preventScroll: true });
    };
  }, []);
  return (
    <Button kind="primary" class="guide-next" onClick={onClick}>
      Next
    </Button>
  );
}

/** The lesson, above the board or beside it, and what it points at. */
export function Guide({ game, over, ...guiding }: Guiding & { game: string; over: boolean }) {
  const { lesson, objection, next, dismiss } = guiding;
  const { title, text, action, progress, picture, waits, about = [], target } = lesson;
  return (
    <section class={classes("guide", over && "ended")} aria-label="Guide">
      <div class="guide-picture" aria-hidden="true">
        {picture}
      </div>
      <div class="guide-words" role="status">
        <p class="guide-title">
          {title} {progress && <span>{`${progress[0]} of ${progress[1]}`}</span>}
        </p>
        <p key={objection?.count} class={classes("guide-text", objection && "objecting")}>
          <span>{objection?.text ?? text}</span> {action && <b>{action}</b>}
        </p>
      </div>
      {over && <FirstGameButton game={game} />}
      {waits && <Next onClick={next} />}
      <Button kind="quiet" class="guide-skip" onClick={dismiss}>
        {over ? "Close" : "Skip"}
      </Button>
      <Pointer about={about} target={target} />
    </section>
  );
}
