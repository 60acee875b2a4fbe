import { useState } from "preact/hooks";
import { BOARDS, blankQuilt, dyeOf, edgeOf, Outline, Patch, Quilt } from "../../games/calico";
import { Button, Choice, capitalised } from "../../shell";
import { bothNames } from "./Keypad";

/** Three patches of the top edge, which no two boards share. */
const DISTINCTIVE_CELLS = ["b1", "c1", "d1"];

export function Dye({ board }: { board: string }) {
  return <i class="companion-dye" style={{ background: dyeOf(board).cloth }} />;
}

export function BoardPicker(props: { first: string; onConfirm: (board: string) => void }) {
  const [board, setBoard] = useState(props.first);
  return (
    <div class="companion-workbench">
      <Quilt quilt={blankQuilt(board)} label={`The ${board} board`}>
        <g clip-path="url(#calico-trim)">
          <Outline cells={DISTINCTIVE_CELLS} />
        </g>
      </Quilt>
      <div class="stack">
        <Choice
          label="The colour of the board"
          value={board}
          options={BOARDS.map((name) => [
            name,
            <>
              <Dye board={name} />
              {capitalised(name)}
            </>,
          ])}
          onChange={setBoard}
        />
        <p>Does its top edge have these three?</p>
        <ul class="companion-telltales">
          {DISTINCTIVE_CELLS.flatMap((cell) => edgeOf(board)[cell] ?? []).map((patch) => (
            <li key={patch}>
              <Patch patch={patch} />
              {bothNames(patch)}
            </li>
          ))}
        </ul>
        <Button kind="primary" icon="check" onClick={() => props.onConfirm(board)}>
          Yes, the edge matches
        </Button>
      </div>
    </div>
  );
}
