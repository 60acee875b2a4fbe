import { deepStrictEqual as equal } from "node:assert";
import { useHistory } from "../../../src/features/designer/history";
import { newDraft, openDraft, savedDraft, unsent } from "../../../src/games/becalmed";
import { mount } from "../../hooks";

const BLANK = newDraft();

function newHistory() {
  openDraft(BLANK);
  unsent.value = {};
  const history = mount(useHistory);
  const rename = (name, run) =>
    history.do(({ change }) => change((now) => ({ ...now, draft: { ...now.draft, name } }), run));
  return { history, rename };
}

Deno.test("an edit is undone and redone, and what is shown is what is saved", () => {
  const { history, rename } = newHistory();
  rename("a");
  rename("b");
  history.do(({ undo }) => undo());
  equal(savedDraft().name, "a");
  history.do(({ redo }) => redo());
  equal([savedDraft().name, history.now.redo], ["b", undefined]);
});

Deno.test("a run of edits is undone as one, and a new edit drops the redo", () => {
  const { history, rename } = newHistory();
  rename("a", "typing");
  rename("ab", "typing");
  history.do(({ undo }) => undo());
  equal([history.now.draft, history.now.undo], [BLANK, undefined]);
  rename("c");
  equal(history.now.redo, undefined);
});

Deno.test("selecting a spot is not a step to undo", () => {
  const { history } = newHistory();
  history.do(({ change }) => change((now) => ({ ...now, selected: "r0" })));
  equal([history.now.selected, history.now.undo], ["r0", undefined]);
});

Deno.test("a change waits for the server even when another course is opened, which does not", () => {
  const { history, rename } = newHistory();
  rename("mine");
  history.do(({ change }) => change(() => ({ draft: newDraft(), selected: null })));
  equal(unsent.value, { [BLANK.id]: { ...BLANK, name: "mine" } });
});
