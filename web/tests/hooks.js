import { h, render } from "preact";
import { act } from "preact/test-utils";

/** Runs a hook in a component. `now` is its latest result, and `do` renders what an action changes. */
export function mount(useHook, props) {
  const root = document.createElement("div");
  const hook = {
    do: (action) => void act(() => void action(hook.now)),
    update: (next) => hook.do(() => render(h(Host, next), root)),
  };
  function Host(current) {
    hook.now = useHook(current);
    return null;
  }
  hook.update(props);
  return hook;
}
