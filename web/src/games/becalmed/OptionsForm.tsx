import { useLayoutEffect, useState } from "preact/hooks";
import {
  Await,
  Choice,
  capitalised,
  Failure,
  listed,
  type Options,
  type OptionsProps,
  Select,
  Switch,
} from "../../shell";
import { YachtIcon } from "./art";
import { ChartPicture } from "./chart/Sea";
import { type Course, courseIn, readCourseFile, useBuiltInCourses, useChart } from "./courses";
import { savedDraft, toCourse } from "./draft";
import { FileButton } from "./FileButton";
import { type Chart, COLOURS, type Colour } from "./types";

const RED_GREEN = "red-green";
const BLUE_YELLOW = "blue-yellow";
const TWO_EACH = "two-each";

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

function commandsFor(players: number, chart: Chart | undefined): readonly Command[] {
  if (players > 2) {
    return COLOURS.slice(0, players).map((colour, seat) => ({
      colours: [colour],
      yachts: RED_GREEN,
      seat,
    }));
  }
  const hasLane = (colour: Colour) =>
    chart?.spots.some((spot) => spot.lanes.includes(colour)) ?? true;
  return COMMANDS_FOR_TWO.filter(({ yachts }) => yachts === RED_GREEN || COLOURS.every(hasLane));
}

const HOUSE_RULES = [
  [
    "nought_rolls_again",
    "A nought rolls again",
    "A 0 frees a held yacht, which rolls again at once.",
  ],
  ["one_whale_pod", "One pod of whales", "Nobody lands on whales while another yacht is on any."],
  ["both_must_finish", "Both must finish", "With two yachts each, you need both home."],
] as const;

function withYachts(options: Options, yachts: string): Options {
  return {
    ...options,
    yachts,
    both_must_finish: yachts === TWO_EACH && !!options.both_must_finish,
  };
}

function YachtChoice({ options, players, seat, onChange, onSeat }: OptionsProps) {
  const yachts = options.yachts ?? RED_GREEN;
  const commands = commandsFor(players, useChart(courseIn(options)).value);
  const inPlay = commands.filter((command) => command.yachts === yachts);
  // A third player, or a course without all four lanes, leaves no choice but the usual fleet.
  useLayoutEffect(() => {
    if (inPlay.length === 0) onChange(withYachts(options, RED_GREEN));
  }, [inPlay.length]);
  const order = COLOURS.filter((colour) => inPlay.some(({ colours }) => colours.includes(colour)));

  return (
    <Choice
      label="Your yacht"
      help={`Turns go ${order.join(", ")}.${players === 3 ? " Three players is a house rule." : ""}`}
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
        onChange(withYachts(options, command.yachts));
        onSeat(command.seat);
      }}
    />
  );
}

function CourseChoice({ options, onChange }: OptionsProps) {
  const course = courseIn(options);
  const builtIn = useBuiltInCourses().value ?? [];
  const chart = useChart(course);
  const [failure, setFailure] = useState<unknown>();
  const choose = (chosen: Course) => {
    setFailure(undefined);
    onChange({ ...options, course: chosen });
  };

  const offers = new Map<string, string>();
  const offer = (offered: Course, label: string) => offers.set(JSON.stringify(offered), label);
  offer(
    course,
    capitalised(String(typeof course === "string" ? course : (course.name ?? "your course"))),
  );
  for (const { name, title, shortest } of builtIn)
    offer(name, `${title}, ${shortest} spots across`);
  const draft = savedDraft();
  if (draft.spots.length) offer(toCourse(draft), `From your designer: ${draft.name || "unnamed"}`);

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
      <div class="row">
        <FileButton icon="upload" onFile={(file) => readCourseFile(file).then(choose, setFailure)}>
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
  const { options, onChange } = props;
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
            help={help}
            checked={!!options[rule]}
            disabled={rule === "both_must_finish" && options.yachts !== TWO_EACH}
            onChange={(on) => onChange({ ...options, [rule]: on })}
          />
        ))}
      </fieldset>
    </>
  );
}
