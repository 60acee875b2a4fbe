/** The three cats on the table: showing them, and taking the ones that were dealt by hand. */

import { useState } from "preact/hooks";
import {
  BEGINNER,
  CATS,
  CatCard,
  Cat as CatFigure,
  catNamed,
  PATTERNS,
  Swatch,
} from "../../games/calico";
import { Button, capitalised, Select, Sheet } from "../../shell";
import { StyleChoice } from "./GameControls";
import { type Cat, change, game, setCats } from "./game";
import { PatternName } from "./Keypad";

const PATTERNS_EACH = 2;
const PLACES = ["First cat", "Second cat", "Third cat"];

export function CatCards() {
  return (
    <div class="companion-cats">
      {game.value.cats.map((cat) => (
        <CatCard key={cat.name} {...cat} />
      ))}
    </div>
  );
}

export function EnterCats({ primary = false }: { primary?: boolean }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind={primary ? "primary" : undefined} icon="pencil" onClick={() => setOpen(true)}>
        {game.value.cats.length ? "Change the cats" : "Enter your cats"}
      </Button>
      {open && <CatsSheet onClose={() => setOpen(false)} />}
    </>
  );
}

/** Stands in for a screen that can say nothing until the cats are known. */
export function CatsNeeded() {
  return (
    <section class="card stitched stack">
      <h2>Which cats are on the table?</h2>
      <p>Each has two patterns, and they decide what a quilt is worth.</p>
      <StyleChoice />
      <EnterCats primary />
    </section>
  );
}

/** A pattern goes to the cat tapped last. Once two cats have theirs, the third gets the rest. */
function toggled(cats: Cat[], at: number, pattern: string): Cat[] {
  const had = cats[at]?.patterns.includes(pattern);
  const next = cats.map(({ name, patterns }, place) => {
    const others = patterns.filter((each) => each !== pattern);
    const gains = place === at && !had;
    return { name, patterns: gains ? [...others, pattern].slice(-PATTERNS_EACH) : others };
  });
  const free = PATTERNS.filter((each) => !next.some((cat) => cat.patterns.includes(each)));
  if (had || free.length !== PATTERNS_EACH) return next;
  return next.map((cat) => (cat.patterns.length ? cat : { ...cat, patterns: free }));
}

function CatsSheet({ onClose }: { onClose: () => void }) {
  const { catsSoFar, cats: dealt, style } = game.value;
  const names = style === "beginner" ? BEGINNER.cats : [];
  const cats =
    catsSoFar ?? PLACES.map((_, at) => dealt[at] ?? { name: names[at] ?? "", patterns: [] });
  const setDraft = (catsSoFar: Cat[]) => change({ catsSoFar });
  const complete = cats.every((cat) => cat.name && cat.patterns.length === PATTERNS_EACH);
  const choices = (own: string) =>
    CATS.filter((name) => name === own || !cats.some((cat) => cat.name === name)).map(
      (name) => [name, `${capitalised(name)}: ${catNamed(name).wants}`] as const,
    );
  const done = () => {
    setCats(cats);
    onClose();
  };
  return (
    <Sheet
      title="The cats that you dealt"
      onClose={onClose}
      actions={
        <Button kind="primary" disabled={!complete} onClick={done}>
          {complete ? "Done" : "Give each cat two patterns"}
        </Button>
      }
    >
      <div class="stack">
        {cats.map((cat, at) => (
          <div key={at} class="companion-dealt" role="group" aria-label={PLACES[at]}>
            <div class="which">
              <Select
                label={PLACES[at]}
                value={cat.name}
                options={[["", "Choose a cat"], ...choices(cat.name)]}
                onChange={(name) =>
                  setDraft(cats.map((each) => (each === cat ? { ...cat, name } : each)))
                }
              />
              {cat.name && <CatFigure name={cat.name} />}
            </div>
            <div class="patterns">
              {PATTERNS.map((pattern) => (
                <button
                  key={pattern}
                  type="button"
                  aria-pressed={cat.patterns.includes(pattern)}
                  onClick={() => setDraft(toggled(cats, at, pattern))}
                >
                  <Swatch pattern={pattern} />
                  <PatternName pattern={pattern} />
                </button>
              ))}
            </div>
          </div>
        ))}
      </div>
    </Sheet>
  );
}
