import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameModule } from "../contract";
import { useLanding } from "../hooks";
import { media } from "../preferences";
import { gameNamed } from "../registry";
import { Settings } from "../site/Settings";
import { Button, classes, IconButton } from "../ui/controls";
import { Boundary } from "../ui/Failure";
import { Icon, type IconName } from "../ui/icons";
import { forgetAnnouncements } from "../ui/messages";
import { Sheet } from "../ui/Sheet";
import { type PanelHost, PanelSlot, panelsAt } from "./panels";
import "./layout.css";

/** In em, so that large text folds the side column away as a small window does. */
const isWide = media("(min-width: 68.75em)");
const isRoomy = media("(min-width: 37.5em)");

/** Something that stands beside the board on a wide screen, and else opens in a sheet. */
export interface Drawer {
  readonly id: string;
  readonly title: string;
  readonly icon: IconName;
  readonly draw: (close: () => void) => ComponentChildren;
  /** Whether it shares out the column's spare height, and scrolls. */
  readonly fills?: boolean;
  readonly unread?: boolean;
}

export interface MenuItem {
  readonly title: string;
  readonly icon: IconName;
  readonly act: () => void;
  readonly disabled?: boolean;
}

interface LayoutProps {
  module: GameModule;
  host: PanelHost;
  headline: string;
  detail?: string;
  /** Takes the place of those two lines, so that it neither covers the board nor shifts it. */
  outage?: readonly [cause: string, promise: string];
  /** Whether the bar should call for attention. */
  alert?: boolean;
  /** Buttons in the bar, before the rules. */
  actions?: readonly MenuItem[];
  drawers: readonly Drawer[];
  menu: readonly MenuItem[];
  above?: ComponentChildren;
  below?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame around a game: a bar on top, and a column beside it where there is room. */
export function Layout({ module, host, ...props }: LayoutProps) {
  const [open, setOpen] = useState<string | null>(null);
  const close = () => setOpen(null);
  useLayoutEffect(() => forgetAnnouncements, []);
  const wide = isWide.value;
  const roomy = isRoomy.value;
  const { game, ply, over, moves } = host.context;
  const { title } = gameNamed(game);

  const featured = panelsAt("side", host).map(
    (panel): Drawer => ({
      ...panel,
      draw: (done) => <PanelSlot panel={panel} host={host} close={done} />,
    }),
  );
  const drawers = [...featured, ...props.drawers];
  const folded = wide ? [] : drawers;
  // A phone's bar has room for one: whichever has news, else a feature's, else the chat.
  const onPhone = folded.find(({ unread }) => unread) ?? folded.find(({ id }) => id !== "log");
  const inBar = folded.filter((drawer) => roomy || drawer === onPhone);
  const drawer = folded.find(({ id }) => id === open);
  const menu: MenuItem[] = [
    ...folded.map(({ id, title, icon }) => ({ title, icon, act: () => setOpen(id) })),
    { title: "Settings", icon: "settings", act: () => setOpen("settings") },
    ...props.menu,
  ];
  const barButton = ({ title, icon, act, disabled }: MenuItem) =>
    wide ? (
      <Button key={title} kind="quiet" {...{ icon, disabled }} onClick={act}>
        {title}
      </Button>
    ) : (
      <IconButton key={title} label={title} {...{ icon, disabled }} onClick={act} />
    );

  return (
    <div
      class="frame"
      data-ply={ply}
      data-state={over ? "over" : moves.length ? "turn" : "waiting"}
    >
      <header class={classes("frame-bar", props.alert && "alert")}>
        <a class="button quiet icon-only" href="/" aria-label="Home" title="Home">
          <Icon name="home" />
        </a>
        <h1 class={roomy ? "frame-title" : "visually-hidden"}>{title}</h1>
        {props.outage ? (
          <p key="outage" class="frame-offline" role="alert">
            <strong>{props.outage[0]}</strong> {props.outage[1]}
          </p>
        ) : (
          <p class="frame-status">
            <strong>{props.headline}</strong>
            <span>{props.detail}</span>
          </p>
        )}
        {props.actions?.map(barButton)}
        {inBar.map(({ id, title, icon, unread }) => (
          <IconButton
            key={id}
            icon={icon}
            label={unread ? `${title}, with new messages` : title}
            class={classes(unread && "unread")}
            onClick={() => setOpen(id)}
          />
        ))}
        {barButton({ title: "Rules", icon: "book", act: () => setOpen("rules") })}
        {barButton({ title: "Menu", icon: "menu", act: () => setOpen("menu") })}
      </header>

      <main ref={useLanding()} class="frame-main" tabIndex={-1}>
        {props.above}
        {panelsAt("strip", host).map((panel) => (
          <section key={panel.id} class="frame-strip" aria-label={panel.title}>
            <PanelSlot panel={panel} host={host} />
          </section>
        ))}
        <div class="frame-board">
          <Boundary>{props.children}</Boundary>
        </div>
        {props.below}
      </main>

      {wide && (
        <aside class="frame-side" aria-label="Beside the table">
          {drawers.map(({ id, title, draw, fills }) => (
            <section key={id} class={classes("frame-drawer", fills && "fills")}>
              <h2>{title}</h2>
              {draw(close)}
            </section>
          ))}
        </aside>
      )}

      {drawer && (
        <Sheet key={drawer.id} title={drawer.title} onClose={close}>
          {drawer.draw(close)}
        </Sheet>
      )}
      {open === "rules" && (
        <Sheet title={`The rules of ${title}`} wide onClose={close}>
          <module.Rules />
        </Sheet>
      )}
      {open === "settings" && <Settings Extra={module.Preferences} onClose={close} />}
      {open === "menu" && (
        <Sheet title="Menu" onClose={close}>
          <div class="menu">
            {menu.map(({ title, icon, act }) => (
              <Button
                key={title}
                kind="quiet"
                icon={icon}
                onClick={() => {
                  close();
                  act();
                }}
              >
                {title}
              </Button>
            ))}
          </div>
        </Sheet>
      )}
    </div>
  );
}
