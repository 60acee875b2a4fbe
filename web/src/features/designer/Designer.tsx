import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import {
  type Draft,
  draftOf,
  FileButton,
  keepCourseFile,
  newDraft,
  type Spot,
  SpotIcon,
  spotNamed,
  useBuiltInCourses,
  useDrawings,
} from "../../games/becalmed";
import {
  announce,
  Button,
  counted,
  errorText,
  Field,
  Fold,
  Icon,
  IconButton,
  showError,
  toast,
} from "../../shell";
import { DrawingBoard } from "./DrawingBoard";
import { type History, useHistory } from "./history";
import { Inspector } from "./Inspector";
import { saveToml, useVerdict } from "./requests";
import { describe } from "./Sketch";
import { Status } from "./Status";
import { TryOut } from "./TryOut";
import { FIRST_TOOL, TOOLS, type Tool } from "./tools";
import "./designer.css";

const LONGEST_TITLE = 100;

/** The digits along a keyboard's top row take up the tools, in their order. */
const keyOf = (tool: Tool) => String((TOOLS.indexOf(tool) + 1) % 10);

function onShortcut(event: KeyboardEvent, { undo, redo }: History, take: (tool: Tool) => void) {
  if (event.target instanceof HTMLInputElement || event.altKey) return;
  const key = event.key.toLowerCase();
  const tool = TOOLS.find((candidate) => keyOf(candidate) === key);
  if (!event.ctrlKey && !event.metaKey) {
    if (tool) take(tool);
  } else if (key === "z" || key === "y") {
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo)?.();
  }
}

export default function Designer() {
  const history = useHistory();
  const { draft, selected, change, undo, redo } = history;
  const verdict = useVerdict(draft);
  const { drawings, error: unkept } = useDrawings();
  const builtIn = useBuiltInCourses().value ?? [];
  const [tool, setTool] = useState(FIRST_TOOL);
  const [photo, setPhoto] = useState<string | null>(null);
  const [sought, setSought] = useState<Spot | null>(null);
  const inHand = spotNamed(draft, selected);
  const inWords = inHand && describe(draft, inHand);

  useEffect(() => {
    if (inWords) announce(inWords);
  }, [inWords]);
  useEffect(() => () => URL.revokeObjectURL(photo ?? ""), [photo]);

  function take(next: Tool) {
    setTool(next);
    announce(`${next.name}. ${next.help}`);
    // A pen that has just been taken up goes on from the end of its lane.
    change((workspace) => ({ ...workspace, selected: null }));
  }

  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => onShortcut(event, history, take);
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });

  const open = (next: Draft) => change(() => ({ draft: next, selected: null }));

  function remove() {
    open({ ...newDraft(), id: draft.id });
    toast("Deleted. Undo brings it back.");
  }

  function show(spot: Spot) {
    change((workspace) => ({ ...workspace, selected: spot.name }));
    setSought({ ...spot });
  }

  return (
    <div class="designer">
      <div class="designer-head">
        <h1>Course designer</h1>
        <IconButton icon="undo" label="Undo" aria-disabled={!undo} onClick={undo} />
        <IconButton icon="redo" label="Redo" aria-disabled={!redo} onClick={redo} />
      </div>

      <div class="designer-workspace">
        <div class="designer-tools" role="group" aria-label="Tools">
          {TOOLS.map((each) => (
            <Button
              key={each.name}
              aria-pressed={each === tool}
              aria-keyshortcuts={keyOf(each)}
              onClick={() => take(each)}
            >
              {each.symbol && <SpotIcon symbol={each.symbol} ink={`yacht-${each.colour}`} />}
              {each.icon && <Icon name={each.icon} />}
              {each.name}
            </Button>
          ))}
        </div>
        <DrawingBoard
          history={history}
          tool={tool}
          errors={verdict.errors}
          photo={photo}
          sought={sought}
        />
        <p class="muted small designer-help">{tool.help}</p>
      </div>

      <div class="stack">
        <Status draft={draft} verdict={verdict} onShow={show} />
        {unkept !== undefined && (
          <p class="notice small" role="alert">
            Your latest changes are only in this browser. {!verdict.failure && errorText(unkept)}
          </p>
        )}
        <Field label="Name of the course">
          <input
            value={draft.name}
            maxLength={LONGEST_TITLE}
            onInput={({ currentTarget: { value } }) =>
              change(
                (workspace) => ({ ...workspace, draft: { ...workspace.draft, name: value } }),
                "naming",
              )
            }
          />
        </Field>
        <TryOut draft={draft} valid={verdict.valid} />
        <div class="designer-actions">
          <Button
            icon="download"
            disabled={!verdict.valid}
            onClick={() => saveToml(draft).catch(showError)}
          >
            Save TOML
          </Button>
          <FileButton icon="upload" onFile={(file) => keepCourseFile(file).then(open, showError)}>
            Open TOML
          </FileButton>
        </div>
        {inHand && <Inspector history={history} spot={inHand} />}
        <div>
          <Fold title="Your courses">
            <p class="muted small">Up to 30 are kept with your profile, as you draw.</p>
            <div class="row">
              {drawings.map((each) => (
                <Button
                  key={each.id}
                  aria-pressed={each.id === draft.id}
                  onClick={() => open(each.id === draft.id ? draft : each)}
                >
                  <bdi>{each.name.trim() || "Unnamed"}</bdi>
                  <span class="muted small">{counted(each.spots.length, "spot")}</span>
                </Button>
              ))}
            </div>
            {drawings.some(({ id }) => id === draft.id) && (
              <div>
                <Button kind="danger" icon="trash" onClick={remove}>
                  Delete this course
                </Button>
              </div>
            )}
          </Fold>
          <Fold title="Start again">
            <p class="muted small">What you have drawn stays under Your courses.</p>
            <div class="row">
              <Button onClick={() => open(newDraft())}>Empty sea</Button>
              {builtIn.map(({ name, title }) => (
                <Button key={name} onClick={() => draftOf(name).then(open, showError)}>
                  {title}
                </Button>
              ))}
            </div>
          </Fold>
          <Fold title="Copy a real board">
            <p class="muted small">
              Lay a photograph of it under the chart, and tap along each lane. The photograph stays
              on this device.
            </p>
            <div class="row">
              <FileButton
                icon="eye"
                accept="image/*"
                onFile={(file) => setPhoto(URL.createObjectURL(file))}
              >
                Trace a photograph
              </FileButton>
              {photo && <Button onClick={() => setPhoto(null)}>Put it away</Button>}
            </div>
          </Fold>
          <Fold title="Keys">
            <ul class="small designer-keys">
              <li>
                <kbd>1</kbd> to <kbd>0</kbd> take up the tools.
              </li>
              <li>
                Arrows move the cursor; with <kbd>Shift</kbd>, the spot under it.
              </li>
              <li>
                <kbd>Enter</kbd> uses the tool, and <kbd>Delete</kbd> erases.
              </li>
              <li>
                <kbd>N</kbd> and <kbd>P</kbd> go to the next and the previous spot.
              </li>
              <li>
                <kbd>+</kbd> and <kbd>-</kbd> zoom.
              </li>
              <li>
                <kbd>Ctrl</kbd> <kbd>Z</kbd> undoes, and <kbd>Ctrl</kbd> <kbd>Y</kbd> redoes.
              </li>
            </ul>
          </Fold>
        </div>
      </div>
    </div>
  );
}
