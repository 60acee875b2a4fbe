import { type Path, type Spot, spotNamed } from "../../games/becalmed";
import { Button, Field, toast } from "../../shell";
import { changed, unlinked, withoutPath } from "./edits";
import type { History } from "./history";
import { describe } from "./Sketch";

const LONGEST_NAME = 100;

const called = ({ colour, spots }: Path) =>
  colour ? `the ${colour} lane` : `the channel from ${spots[0]}`;

/** What can be done to the spot in hand, beyond the tools. */
export function Inspector({ history: { draft, change }, spot }: { history: History; spot: Spot }) {
  const paths = draft.paths.filter((path) => path.spots.includes(spot.name));

  function rename(input: HTMLInputElement) {
    const name = input.value.trim();
    if (name && !spotNamed(draft, name)) {
      change(() => ({ draft: changed(draft, spot.name, { name }), selected: name }));
      return;
    }
    if (name !== spot.name)
      toast(name ? `There is a spot called ${name} already.` : "A spot needs a name.", "bad");
    input.value = spot.name;
  }

  return (
    <section class="stack designer-panel" aria-label="The chosen spot">
      <Field label="Name of the spot" help={describe(draft, spot)}>
        <input
          key={spot.name}
          defaultValue={spot.name}
          maxLength={LONGEST_NAME}
          autocapitalize="off"
          onChange={(event) => rename(event.currentTarget)}
        />
      </Field>
      <div class="row small">
        {paths.length > 1 &&
          paths.map((path) => (
            <Button
              key={path}
              onClick={() =>
                change((workspace) => ({ ...workspace, draft: unlinked(draft, spot.name, path) }))
              }
            >
              Take it off {called(path)}
            </Button>
          ))}
        {paths.map((path) => (
          <Button
            key={called(path)}
            kind="danger"
            onClick={() =>
              change((workspace) => ({ ...workspace, draft: withoutPath(draft, path) }))
            }
          >
            Remove {called(path)}
          </Button>
        ))}
      </div>
    </section>
  );
}
