/** Copying a real quilt: a cursor that moves on by itself, and a key for every tile. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import {
  BOARDS,
  CELLS,
  cellLabel,
  GOAL_SPACES,
  Outline,
  Patch,
  Quilt,
  QuiltGrid,
  spoken,
} from "../../games/calico";
import { announce, Button, Icon, toast } from "../../shell";
import { BoardPicker, Dye } from "./BoardPicker";
import {
  COPIES,
  changePlayer,
  emptySlots,
  filled,
  game,
  goalSlots,
  playerAt,
  quiltOf,
  SPACES,
} from "./game";
import { GoalKeys, PatchKeys } from "./Keypad";
import { emptied, lastFilled, unpicked, withTile } from "./sewing";
import "./editor.css";

interface EditorProps {
  seat: number;
  title: string;
  /** Where the way back leads. */
  back: string;
  /** Rows of slots beside the quilt, such as the hand. They are asked for before its spaces. */
  trays?: Readonly<Record<string, readonly string[]>>;
  /** The words that ask for the patch in an empty slot. */
  ask: (slot: string) => string;
  /** Shown in place of the keys once every slot is filled. */
  children: ComponentChildren;
  /** Shown below the keys, for a quilt that need not be full. */
  foot?: ComponentChildren;
}

function freeBoard(seat: number): string {
  const taken = game.value.players.map(({ board }) => board);
  return BOARDS.find((board) => !taken.includes(board)) ?? BOARDS[seat] ?? "";
}

export function Editor({ seat, title, back, trays = {}, ask, children, foot }: EditorProps) {
  const player = playerAt(seat);
  const patchSlots = [...Object.values(trays).flat(), ...SPACES];
  const slots = [...goalSlots(), ...patchSlots];
  const [cursor, setCursor] = useState<string | undefined>(emptySlots(player, slots)[0]);
  const [picking, setPicking] = useState(player.board === null);
  const quilt = quiltOf(player);
  const onGoal = cursor !== undefined && GOAL_SPACES.includes(cursor);

  function spent(tile: string): boolean {
    const elsewhere = slots.filter((slot) => slot !== cursor);
    return (
      filled(player, elsewhere).filter((each) => each === tile).length >= (onGoal ? 1 : COPIES)
    );
  }

  function put(tile: string) {
    if (!cursor) return;
    if (!onGoal && spent(tile)) {
      toast(`The game has only three ${spoken(tile)}. Check the other three.`, "bad");
      return;
    }
    changePlayer(seat, withTile(player, cursor, tile));
    const at = slots.indexOf(cursor);
    const [next] = emptySlots(playerAt(seat), [...slots.slice(at), ...slots.slice(0, at)]);
    announce(`${spoken(tile)} on ${cursor}. ${next ? `Next, ${next}.` : "That is all."}`);
    setCursor(next);
  }

  // As a backspace key does: what is under the cursor, or else what was put in last.
  const erasable = cursor && player.tiles[cursor] ? cursor : lastFilled(player, slots);
  function erase() {
    if (!erasable) return;
    changePlayer(seat, erasable === cursor ? emptied(player, cursor) : unpicked(player, slots));
    announce(`Unpicked ${spoken(player.tiles[erasable] ?? "")} from ${erasable}.`);
    setCursor(erasable);
  }

  function question(slot: string): string {
    if (player.tiles[slot]) return "Tap what should be there instead, or Unpick.";
    return onGoal ? "Which design goal is on the marked space?" : ask(slot);
  }

  function confirm(board: string) {
    changePlayer(seat, { board });
    setPicking(false);
  }

  return (
    <div class="companion-editor">
      <div class="head">
        <a class="button quiet icon-only" href={back} aria-label="Back">
          <Icon name="back" />
        </a>
        <h1>
          <bdi>{title}</bdi>
        </h1>
        {!picking && (
          <>
            <Button kind="quiet" onClick={() => setPicking(true)}>
              <Dye board={quilt.board} />
              Board
            </Button>
            <Button icon="undo" disabled={!erasable} onClick={erase}>
              Unpick
            </Button>
          </>
        )}
      </div>
      {picking ? (
        <BoardPicker first={player.board ?? freeBoard(seat)} onConfirm={confirm} />
      ) : (
        <div class="companion-workbench" data-trays={Object.keys(trays).length > 0}>
          <Quilt quilt={quilt}>
            {cursor && CELLS.includes(cursor) && <Outline cells={[cursor]} />}
            <QuiltGrid
              label={title}
              describe={(cell) => cellLabel(quilt, cell)}
              pickable={slots}
              selected={cursor}
              onPick={setCursor}
            />
          </Quilt>
          <div class="tools">
            <div class="companion-trays">
              {Object.entries(trays).map(([name, tray]) => (
                <div key={name}>
                  {name}
                  {tray.map((slot) => (
                    <button
                      key={slot}
                      type="button"
                      aria-label={`${slot}, ${spoken(player.tiles[slot] ?? "empty")}`}
                      aria-pressed={slot === cursor}
                      onClick={() => setCursor(slot)}
                    >
                      <Patch patch={player.tiles[slot]} />
                    </button>
                  ))}
                </div>
              ))}
            </div>
            {cursor && <p class="companion-question">{question(cursor)}</p>}
            {cursor === undefined ? (
              children
            ) : onGoal ? (
              <GoalKeys spent={spent} onPick={put} />
            ) : (
              <PatchKeys spent={spent} onPick={put} />
            )}
            {foot}
          </div>
        </div>
      )}
    </div>
  );
}
