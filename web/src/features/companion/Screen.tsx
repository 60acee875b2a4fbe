import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../../shell";
import "./companion.css";

interface ScreenLink {
  readonly path: string;
  readonly tab: string;
  readonly title: string;
  readonly blurb: string;
  readonly icon: IconName;
}

export const SCREENS = [
  {
    path: "/companion/set-up",
    tab: "Set up",
    title: "Set up a game",
    blurb: "Draw the cats and goals, with a checklist.",
    icon: "list",
  },
  {
    path: "/companion/aid",
    tab: "Aid",
    title: "Player aid",
    blurb: "The turn and the scoring, at a glance.",
    icon: "book",
  },
  {
    path: "/companion/score",
    tab: "Score",
    title: "Score the quilts",
    blurb: "Tap them in, and see who won and why.",
    icon: "trophy",
  },
  {
    path: "/companion/advice",
    tab: "Advice",
    title: "Get advice",
    blurb: "Stuck? Enter your quilt, hand and market.",
    icon: "bulb",
  },
] as const satisfies readonly ScreenLink[];

interface ScreenProps {
  tab: (typeof SCREENS)[number]["tab"];
  children: ComponentChildren;
}

/** One of the companion's four screens, with the way to the others. */
export function Screen({ tab, children }: ScreenProps) {
  return (
    <div class="companion">
      <h1 class="visually-hidden">{SCREENS.find((part) => part.tab === tab)?.title}</h1>
      <nav class="companion-tabs" aria-label="Companion">
        {SCREENS.map((part) => (
          <a key={part.tab} href={part.path} aria-current={part.tab === tab ? "page" : undefined}>
            <Icon name={part.icon} />
            {part.tab}
          </a>
        ))}
      </nav>
      {children}
    </div>
  );
}
