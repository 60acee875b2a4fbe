import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import {
  BLANK,
  type Course,
  type Draft,
  FileButton,
  readCourseFile,
  SpotIcon,
  spotNamed,
  useBuiltInCourses,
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
} from "../../shell";
import { DrawingBoard } from "./DrawingBoard";
import { type History, useHistory } from "./history";
import { Inspector } from "./Inspector";
import { draftOf, saveToml, useVerdict, type Verdict } from "./requests";
import { describe } from "./Sketch";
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

function Status({ history, verdict }: { history: History; verdict: Verdict }) {
  const { draft, change } = history;
  const { problem, valid } = verdict;
  const spot = spotNamed(draft, problem?.spot);
  const tone = spot ? "bad" : valid && "good";
  return (
    <div class={`notice designer-status ${tone || ""}`}>
      <p role="status">
        {counted(draft.spots.length, "spot")}.{" "}
        {problem ? errorText(problem.cause) : valid && "Ready to race."}
      </p>
      {spot && (
        <Button onClick={() => change((workspace) => ({ ...workspace, selected: spot.name }))}>
          Show
        </Button>
      )}
    </div>
  );
}

export default function Designer() {
  const history = useHistory();
  const { draft, selected, change, undo, redo } = history;
  const verdict = useVerdict(draft);
  const builtIn = useBuiltInCourses().value ?? [];
  const [tool, setTool] = useState(FIRST_TOOL);
  const [photo, setPhoto] = useState<string | null>(null);
  const [opened, setOpened] = useState(0);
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

  function open(next: Draft) {
    change(() => ({ draft: next, selected: null }));
    setOpened((count) => count + 1);
  }
  const openCourse = (course: Course) => draftOf(course).then(open, showError);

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
          problem={verdict.problem}
          photo={photo}
          opened={opened}
        />
        <p class="muted small designer-help">{tool.help}</p>
      </div>

      <div class="stack">
        <Status history={history} verdict={verdict} />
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
          <FileButton
            icon="upload"
            onFile={(file) => readCourseFile(file).then(openCourse, showError)}
          >
            Open TOML
          </FileButton>
        </div>
        {inHand && <Inspector history={history} spot={inHand} />}
        <div>
          <Fold title="Start again">
            <p class="muted small">Undo brings back what you have now.</p>
            <div class="row">
              <Button onClick={() => open(BLANK)}>Empty sea</Button>
              {builtIn.map(({ name, title }) => (
                <Button key={name} onClick={() => openCourse(name)}>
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
