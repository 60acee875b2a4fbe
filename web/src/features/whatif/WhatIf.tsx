import {
  api,
  ask,
  Button,
  Failure,
  isolated,
  Loading,
  type MenuItem,
  type PanelProps,
  retryFrom,
  type Schemas,
  turnName,
  useAction,
  useLoad,
} from "../../shell";
import { Analysis } from "./Analysis";
import { type Setting, useVariation, withModule } from "./variation";

const ROUTE = "/ui/tables/{table_id}/what-if";
const AS_A_HINT =
  "The game is not over, so a move here counts as a hint. Whatever you cannot know is made up.";

const at = (table_id: string, ply: number) => ({ params: { path: { table_id }, query: { ply } } });

interface WhatIfProps extends PanelProps {
  /** Whether to ask for a better move, and stop at the verdict. */
  question?: boolean;
}

/** In a replay's place, from the next choice in it. */
export default function WhatIf(props: WhatIfProps) {
  const { value, error, retry } = useLoad(
    async () => withModule(await ask(api.GET(ROUTE, at(props.table, props.ply)))),
    [],
  );
  if (value) return <Trial {...props} setting={value} />;
  return (
    <main class="interlude stack">
      {error ? <Failure error={error} retry={retry} /> : <Loading />}
      {error && <Button onClick={props.close}>Back to the game</Button>}
    </main>
  );
}

function Trial({ setting, question = false, ...panel }: WhatIfProps & { setting: Setting }) {
  const { frame, turn, seat, players } = setting.opening;
  const { table, finished, close } = panel;
  const send = (body: Schemas["TryMoves"]) =>
    ask(api.POST(ROUTE, { ...at(table, frame.ply), body }));
  const variation = useVariation(setting, send, { question });
  const act = useAction();
  const practise: MenuItem = {
    title: "Play the whole game from here",
    icon: "again",
    act: () => act(() => retryFrom(table, frame.ply)),
  };
  const name = isolated(players[seat]?.name);
  const whose = panel.seats[seat]?.mine ? "" : `${name}’s `;
  const task = question ? "Find a better move" : "Try any move";
  const intro = `${task} for ${name}. The draws and rolls are the game’s own.`;

  return (
    <Analysis
      variation={variation}
      headline={`${question ? "Try again" : "What if"}: ${whose}${turnName(turn).toLowerCase()}`}
      note={!variation.begun && (finished ? intro : AS_A_HINT)}
      important={!finished}
      original="Played"
      menu={finished ? [practise] : []}
    >
      <Button onClick={close}>Back to the game</Button>
    </Analysis>
  );
}
