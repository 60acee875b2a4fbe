import { useState } from "preact/hooks";
import { ask, type Schemas } from "../api";
import { canShare, copyText, shareText } from "../browser";
import { useLoad } from "../hooks";
import { Button, Choice, Fold } from "../ui/controls";
import { Await } from "../ui/Failure";
import "./lobby.css";

type Link = Schemas["Link"];

const QR_MARGIN = 4;
const REACH: Record<Link["reach"], { label: string; who: string }> = {
  internet: { label: "Anywhere", who: "This link works from anywhere." },
  network: { label: "Same Wi-Fi", who: "This link works on the same Wi-Fi or network only." },
  computer: { label: "This computer", who: "This link works in another browser on this computer." },
};

function QrCode({ rows }: { rows: readonly string[] }) {
  const size = rows.length + 2 * QR_MARGIN;
  const squares = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  return (
    <svg
      class="qr"
      viewBox={`${-QR_MARGIN} ${-QR_MARGIN} ${size} ${size}`}
      role="img"
      aria-label="The link as a QR code, for a phone's camera"
    >
      <path d={squares.join("")} />
    </svg>
  );
}

function LinkCard({ link, label }: { link: Link; label: string }) {
  return (
    <div class="share">
      {link.reach !== "computer" && <QrCode rows={link.qr} />}
      <div class="stack">
        <input
          readOnly
          aria-label={label}
          value={link.url}
          onFocus={(event) => event.currentTarget.select()}
        />
        <div class="row">
          <Button kind="primary" icon="copy" onClick={() => copyText(link.url)}>
            Copy link
          </Button>
          {canShare && (
            <Button icon="share" onClick={() => shareText(link.url)}>
              Share
            </Button>
          )}
        </div>
        <p class="muted small">{REACH[link.reach].who}</p>
      </div>
    </div>
  );
}

function HowToOpenUp() {
  return (
    <div class="notice stack open-up">
      <p>
        <strong>Only this computer can reach your server.</strong> To let others in, stop it and
        start it in one of these ways. Your tables will still be here.
      </p>
      <p>
        For friends on the same Wi-Fi:
        <code>catamaran serve --host 0.0.0.0</code>
      </p>
      <p>
        For friends elsewhere, open a tunnel as the README shows, then:
        <code>catamaran serve --public-url ADDRESS</code>
      </p>
    </div>
  );
}

function Links({ links, label }: { links: readonly Link[]; label: string }) {
  const [chosen, setChosen] = useState(0);
  const link = links[chosen];
  if (!link) return null;
  if (links.every(({ reach }) => reach === "computer")) {
    return (
      <>
        <HowToOpenUp />
        <Fold title="Use another browser on this computer">
          <LinkCard link={link} label={label} />
        </Fold>
      </>
    );
  }
  const name = ({ reach, url }: Link) =>
    links.filter((other) => other.reach === reach).length > 1
      ? new URL(url).hostname
      : REACH[reach].label;
  return (
    <>
      {links.length > 1 && (
        <Choice
          label="Where will it be opened?"
          value={chosen}
          options={links.map((each, index) => [index, name(each)] as const)}
          onChange={setChosen}
        />
      )}
      <LinkCard link={link} label={label} />
    </>
  );
}

interface ShareLinkProps {
  label: string;
  /** Called once, and again whenever `renew` changes. */
  request: () => Parameters<typeof ask<Schemas["Links"]>>[0];
  renew?: unknown;
}

/** A link from the server, with its QR code and who can reach it. */
export function ShareLink({ label, request, renew }: ShareLinkProps) {
  const loaded = useLoad(() => ask(request()), [renew]);
  return <Await loaded={loaded}>{({ links }) => <Links links={links} label={label} />}</Await>;
}
