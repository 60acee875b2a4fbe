import { Icon } from "../../shell";
import { Editor } from "./Editor";
import { game, HAND, MARKET } from "./game";

export default function Position() {
  return (
    <Editor
      seat={game.value.mine}
      title="Position"
      back="/companion/advice"
      trays={{ Hand: HAND, Market: MARKET }}
      foot={
        <a class="button primary" href="/companion/advice">
          <Icon name="bulb" />
          That is all: advise me
        </a>
      }
    >
      <p class="notice">Tap a space to say what is on it.</p>
    </Editor>
  );
}
