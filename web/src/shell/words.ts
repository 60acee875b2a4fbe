const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Keeps a name in a right-to-left script from reordering the sentence around it. */
export function isolated(name = ""): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** "Ann, Bo and Cy", or as a disjunction "Ann, Bo or Cy". */
export function listed(names: readonly string[], type?: Intl.ListFormatType): string {
  return new Intl.ListFormat("en-GB", { type }).format(names.map(isolated));
}

/** "1 point", "2 points" */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-GB")} ${noun}${count === 1 ? "" : "s"}`;
}

/** "Turn 9", as players count them. */
export function turnName(number: number): string {
  return number ? `Turn ${number}` : "Set-up";
}

/** Namesakes numbered in order, as the server numbers them: "Ann 1", "Ann 2". */
export function toldApart(names: readonly string[]): string[] {
  const folded = names.map((name) => name.toLowerCase());
  const taken = new Set(folded);
  return names.map((name) => {
    const own = name.toLowerCase();
    if (folded.indexOf(own) === folded.lastIndexOf(own)) return name;
    let number = 1;
    while (taken.has(`${own} ${number}`)) number++;
    taken.add(`${own} ${number}`);
    return `${name} ${number}`;
  });
}

/** "12.5%" */
export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** "13%", and never "0%" or "100%" for what is still open. */
export function roughPercent(chance: number): string {
  if (chance > 0 && chance < 0.01) return "<1%";
  return chance < 1 && chance > 0.99 ? ">99%" : `${Math.round(chance * 100)}%`;
}

/** What a bot is called while it plays for a person. */
export function standIn(name = ""): string {
  return `${isolated(name)}’s stand-in`;
}

const SPANS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;
const RECENT_SECONDS = 14 * 86_400;

/** "3 minutes", in the largest unit that is exact. */
export function duration(seconds: number): string {
  const [unit, length] = SPANS.find(([, each]) => seconds % each === 0) ?? ["second", 1];
  return counted(seconds / length, unit);
}

/** "2 days" or "30 hours", never more than there is. */
export function roughly(seconds: number): string {
  const [unit, length] = SPANS.find(([, each]) => seconds >= 2 * each) ?? ["second", 1];
  return counted(Math.floor(seconds / length), unit);
}

/** "5 minutes ago", from seconds since 1970. */
export function ago(time: number): string {
  const seconds = Date.now() / 1000 - time;
  if (seconds > RECENT_SECONDS) {
    return new Date(time * 1000).toLocaleDateString("en-GB", { dateStyle: "medium" });
  }
  const span = SPANS.find(([, length]) => seconds >= length);
  if (!span) return "just now";
  const words = new Intl.RelativeTimeFormat("en-GB", { numeric: "auto" });
  return words.format(-Math.floor(seconds / span[1]), span[0]);
}
