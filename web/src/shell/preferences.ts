import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { stored } from "./stored";

/** How long each speed makes a move last, against the games' own timings. */
const PACES = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };

export const preferences = {
  theme: stored<"system" | "light" | "dark">("theme", "system"),
  speed: stored<keyof typeof PACES>("speed", "normal"),
  animations: stored("animations", true),
  sounds: stored("sounds", true),
  notifications: stored("notifications", false),
};

/** Whether a media query matches, kept up to date. */
export function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

const prefersDark = media("(prefers-color-scheme: dark)");
export const prefersStillness = media("(prefers-reduced-motion: reduce)");
const moving = computed(() => preferences.animations.value && !prefersStillness.value);

/** Scales the pause between moves, which is needed to follow them even when nothing moves. */
export const pace = computed(() => PACES[preferences.speed.value] ?? PACES.normal);
export const tempo = computed(() => (moving.value ? pace.value : 0));

export function applyPreferences(): void {
  effect(() => {
    const { dataset } = document.documentElement;
    const theme = preferences.theme.value;
    dataset.theme = theme === "system" ? (prefersDark.value ? "dark" : "light") : theme;
    dataset.motion = moving.value ? "on" : "off";
  });
}
