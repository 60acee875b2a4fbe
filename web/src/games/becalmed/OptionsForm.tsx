import { useState } from "preact/hooks";
import {
  Await,
  Choice,
  capitalised,
  errorText,
  Failure,
  listed,
  type OptionsProps,
  Select,
  Switch,
} from "../../shell";
import { YachtIcon } from "./art";
import { ChartPicture } from "./chart/Sea";
import { BLUE_YELLOW, hasFleets, optionsFor, RED_GREEN, TWO_EACH } from "./choices";
import { type Course, courseIn, useBuiltInCourses, useChart } from "./courses";
import { toCourse } from "./draft";
import { keepCourseFile, useDrawings } from "./drawings";
import { FileButton } from "./FileButton";
import { COLOURS, type Colour } from "./types";

/** What one player might sail: the `yachts` option that offers it, and the seat that has it. */
interface Command {
  readonly colours: readonly Colour[];
  readonly yachts: string;
  readonly seat: number;
}

const COMMANDS_FOR_TWO: readonly Command[] = [
  { colours: ["red"], yachts: RED_GREEN, seat: 0 },
  { colours: ["green"], yachts: RED_GREEN, seat: 1 },
  { colours: ["blue"], yachts: BLUE_YELLOW, seat: 0 },
  { colours: ["yellow"], yachts: BLUE_YELLOW, seat: 1 },
  { colours: ["red", "blue"], yachts: TWO_EACH, seat: 0 },
  { colours: ["green", "yellow"], yachts: TWO_EACH, seat: 1 },
];

const HOUSE_RULES = [
  [
    "nought_rolls_again",
    "A nought rolls again",
    "A 0 frees a held yacht, which rolls again at once.",
  ],
  ["one_whale_pod", "One pod of whales", "Nobody lands on whales while another yacht is on any."],
  ["both_must_finish", "Both must finish", "With two yachts each, you need both home."],
] as const;

function oneEach(players: number): Command[] {
  return COLOURS.slice(0, players).map((colour, seat) => ({
    colours: [colour],
    yachts: RED_GREEN,
    seat,
  }));
}

function YachtChoice({ choices, players, seat, onChange, onSeat }: OptionsProps) {
  const { yachts } = optionsFor(choices, players);
  const free = hasFleets(choices, players);
  const commands = free ? COMMANDS_FOR_TWO : oneEach(players);
  const inPlay = commands.filter((command) => command.yachts === yachts);
  const order = COLOURS.filter((colour) => inPlay.some(({ colours }) => colours.includes(colour)));
  const help = [
    `Turns go ${order.join(", ")}.`,
    players === 3 && "Three players is a house rule.",
    (choices.yachts ?? yachts) !== yachts &&
      "The yachts that you chose are kept for two players on a course with four lanes.",
  ];

  return (
    <Choice
      label="Your yacht"
      help={help.filter(Boolean).join(" ")}
      value={commands.findIndex((command) => command.yachts === yachts && command.seat === seat)}
      options={commands.map(({ colours }, index) => [
        index,
        <>
          {colours.map((colour) => (
            <YachtIcon key={colour} colour={colour} />
          ))}
          {capitalised(listed(colours))}
        </>,
      ])}
      onChange={(index) => {
        const command = commands[index];
        if (!command) return;
        if (free) onChange({ yachts: command.yachts });
        onSeat(command.seat);
      }}
    />
  );
}

function CourseChoice({ choices, onChange }: OptionsProps) {
  const course = courseIn(choices);
  const builtIn = useBuiltInCourses().value ?? [];
  const { drawings, error: unkept } = useDrawings();
  const chart = useChart(course);
  const [failure, setFailure] = useState<unknown>();
  const choose = (chosen: Course) => {
    setFailure(undefined);
    onChange({ course: chosen });
  };
  const open = (file: File) => keepCourseFile(file).then(toCourse).then(choose, setFailure);

  const offers = new Map<string, string>();
  const offer = (offered: Course, label: string) => offers.set(JSON.stringify(offered), label);
  offer(
    course,
    capitalised(String(typeof course === "string" ? course : (course.name ?? "your course"))),
  );
  for (const { name, title, shortest } of builtIn)
    offer(name, `${title}, ${shortest} spots across`);
  for (const draft of drawings) offer(toCourse(draft), `Your course: ${draft.name || "unnamed"}`);

  return (
    <>
      <Select
        label="Course"
        value={JSON.stringify(course)}
        options={[...offers]}
        onChange={(json) => choose(JSON.parse(json))}
      />
      <Await loaded={chart}>
        {(drawn) => <ChartPicture chart={drawn} label="A chart of the course" />}
      </Await>
      {failure !== undefined && <Failure error={failure} />}
      {unkept !== undefined && (
        <p class="notice small">Your latest course is only in this browser. {errorText(unkept)}</p>
      )}
      <div class="row">
        <FileButton icon="upload" onFile={open}>
          Open a course file
        </FileButton>
        <a class="button quiet" href="/designer">
          Design a course
        </a>
      </div>
    </>
  );
}

export function OptionsForm(props: OptionsProps) {
  const { choices, players, onChange } = props;
  const options = optionsFor(choices, players);
  return (
    <>
      <YachtChoice {...props} />
      <CourseChoice {...props} />
      <fieldset class="field">
        <legend class="field-label">House rules</legend>
        {HOUSE_RULES.map(([rule, label, help]) => (
          <Switch
            key={rule}
            label={label}
            help={choices[rule] && !options[rule] ? "Off until you have two yachts each." : help}
            checked={!!options[rule]}
            disabled={rule === "both_must_finish" && options.yachts !== TWO_EACH}
            onChange={(on) => onChange({ [rule]: on })}
          />
        ))}
      </fieldset>
    </>
  );
}
