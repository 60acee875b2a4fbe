/** Every table that this browser has sat at, and records in and out. */

import { useRef, useState } from "preact/hooks";
import { api, ask, atTable } from "../api";
import { useAction, useLoad } from "../hooks";
import { SitePage } from "../site/SitePage";
import { exportRecord, importRecord, openTable } from "../tables";
import { Button, IconButton } from "../ui/controls";
import { Await, Failure } from "../ui/Failure";
import { Icon } from "../ui/icons";
import { errorText } from "../ui/messages";
import { Sheet } from "../ui/Sheet";
import { type Summary, TableList } from "./TableList";

function Shelf({ title, empty, over }: { title: string; empty: string; over: boolean }) {
  const page = (offset: number) =>
    ask(api.GET("/ui/tables", { params: { query: { over, offset } } }));
  const first = useLoad(() => page(0), []);
  const [changed, setChanged] = useState<typeof first.value>(undefined);
  const [doomed, setDoomed] = useState<Summary | null>(null);
  const act = useAction();
  const { tables = [], more = false } = changed ?? first.value ?? {};

  const showMore = async () => {
    const next = await page(tables.length);
    setChanged({ ...next, tables: [...tables, ...next.tables] });
  };
  const remove = async ({ id }: Summary) => {
    await ask(api.DELETE("/ui/tables/{table_id}", atTable(id)));
    setChanged({ more, tables: tables.filter((table) => table.id !== id) });
    setDoomed(null);
  };
  const actions = (table: Summary) => (
    <>
      {over && (
        <>
          <a
            class="button quiet icon-only"
            href={`/t/${table.id}/replay`}
            aria-label="Replay"
            title="Replay"
          >
            <Icon name="play" />
          </a>
          <IconButton
            icon="download"
            label="Save the record"
            onClick={() => act(() => exportRecord(table.id))}
          />
        </>
      )}
      <IconButton icon="trash" label="Remove" onClick={() => setDoomed(table)} />
    </>
  );

  return (
    <section class="home-section">
      <h2>{title}</h2>
      <Await loaded={first}>
        {() =>
          tables.length ? <TableList {...{ tables, actions }} /> : <p class="muted">{empty}</p>
        }
      </Await>
      {more && <Button onClick={() => act(showMore)}>Show more</Button>}
      {doomed && (
        <Sheet
          title="Remove this game?"
          onClose={() => setDoomed(null)}
          actions={
            <>
              <Button onClick={() => setDoomed(null)}>Keep it</Button>
              <Button kind="danger" onClick={() => act(() => remove(doomed))}>
                Remove
              </Button>
            </>
          }
        >
          <p>
            It will go from your list for good.
            {!over && " If other people are playing, a bot takes your seat."}
          </p>
        </Sheet>
      )}
    </section>
  );
}

export function Games() {
  const picker = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const open = async (file: File | undefined) => {
    if (!file) return;
    setRefusal(null);
    await importRecord(file).then(openTable, (error) =>
      setRefusal(`Could not open ${file.name}. ${errorText(error)}`),
    );
  };
  return (
    <SitePage title="Your games">
      <div class="page-head">
        <h1>Your games</h1>
        <Button icon="upload" onClick={() => picker.current?.click()}>
          Open a record
        </Button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget: input }) => {
            open(input.files?.[0]);
            input.value = ""; // so that the same file, once mended, can be chosen again
          }}
        />
      </div>
      {refusal && <Failure error={refusal} />}
      <Shelf title="Unfinished" empty="No game is waiting for you." over={false} />
      <Shelf title="Finished" empty="Games that you finish will be kept here." over />
    </SitePage>
  );
}
