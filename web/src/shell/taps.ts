/**
 * One tap is one act. A tap that follows another at once, in the same place or on the same key, is
 * dropped if what lies there has changed in between. Taps elsewhere, and repeated taps on a control
 * that still means the same, go through at any speed.
 */

const DOUBLE_TAP_MS = 500;
const SAME_PLACE_PX = 40;
const CONTROLS = "a, button, dialog, input, label, select, summary, textarea, [role], [tabindex]";

interface Tap {
  readonly time: number;
  /** Whether an event is the same key again, or a pointer in the same place. */
  readonly isRepeatedBy: (event: Event) => boolean;
  /** Whether doing it again would now do something else. */
  readonly isOutdated: () => boolean;
  spent: boolean;
}

/** The last tap that was let through. */
let last: Tap | null = null;
/** While a second tap is under way, the first. */
let first: Tap | null = null;

/** For an act that changes what a control will do but not how it looks, as a move does. */
export function spendTap(): void {
  if (last) last.spent = true;
}

function meaningOf(control: Element | null | undefined): string {
  const states = ["aria-label", "aria-pressed", "aria-selected"];
  const text = control?.matches("a, button") && control.textContent;
  return JSON.stringify([text, ...states.map((name) => control?.getAttribute(name))]);
}

function tapOn(find: () => Element | null, time: number, isRepeatedBy: Tap["isRepeatedBy"]): Tap {
  const aimedAt = () => find()?.closest(CONTROLS);
  const control = aimedAt();
  const meaning = meaningOf(control);
  const isOutdated = () => aimedAt() !== control || meaningOf(control) !== meaning;
  return { time, isRepeatedBy, isOutdated, spent: false };
}

function pointerTap({ clientX: x, clientY: y, timeStamp }: PointerEvent): Tap {
  const isNear = (next: Event) =>
    next instanceof PointerEvent && Math.hypot(next.clientX - x, next.clientY - y) < SAME_PLACE_PX;
  return tapOn(() => document.elementFromPoint(x, y), timeStamp, isNear);
}

/** Typing does not act, nor do the keys that only move about, such as Tab and the arrows. */
function acts({ key, target }: KeyboardEvent): boolean {
  const typing = target instanceof Element && target.matches("input, textarea");
  return key === "Enter" || (key.length === 1 && !typing);
}

function keyTap({ key, timeStamp }: KeyboardEvent): Tap {
  const isSameKey = (next: Event) =>
    next instanceof KeyboardEvent && next.key === key && acts(next);
  return tapOn(() => document.activeElement, timeStamp, isSameKey);
}

/** Asked of each event of a tap, since the page can change while the finger is down. */
export function dropIfStray(event: Event): boolean {
  if (!first || !event.isTrusted || !(first.spent || first.isOutdated())) return false;
  event.preventDefault();
  event.stopImmediatePropagation();
  return true;
}

function begin(event: PointerEvent | KeyboardEvent): void {
  const isKey = event instanceof KeyboardEvent;
  const soon = last && ((isKey && event.repeat) || event.timeStamp - last.time < DOUBLE_TAP_MS);
  first = soon && last?.isRepeatedBy(event) ? last : null;
  if (!dropIfStray(event)) last = isKey ? keyTap(event) : pointerTap(event);
}

function end(event: Event): void {
  dropIfStray(event);
  first = null;
}

export function guardTaps(): void {
  addEventListener("pointerdown", begin, true);
  addEventListener("keydown", begin, true);
  addEventListener("mousedown", dropIfStray, true);
  addEventListener("click", end, true);
  addEventListener("keyup", end, true);
}
