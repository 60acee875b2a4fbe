/** What the designer asks of the server, which alone knows the rules of a course. */

import { useRef } from "preact/hooks";
import { type Draft, toCourse, useSettled } from "../../games/becalmed";
import { api, ask, type Schemas, saveFile, useLoad } from "../../shell";

export type Problem = Schemas["CourseProblem"];

/** The last answer, which stays up until the next so that nothing flickers. */
export interface Verdict {
  readonly errors: readonly Problem[];
  /** What is left to draw. */
  readonly toDo: readonly Problem[];
  /** Whether the draft as it is now has been checked, and passed. */
  readonly valid: boolean;
  /** Why it could not be checked. */
  readonly failure: unknown;
}

async function check(draft: Draft) {
  const body = { course: toCourse(draft) };
  return { draft, problems: await ask(api.POST("/ui/becalmed/problems", { body })) };
}

export function useVerdict(draft: Draft): Verdict {
  const settled = useSettled(draft);
  const { value, error } = useLoad(() => check(settled), [settled]);
  const last = useRef(value);
  if (value || error) last.current = value;
  const problems = last.current?.problems ?? [];
  return {
    errors: problems.filter(({ unfinished }) => !unfinished),
    toDo: problems.filter(({ unfinished }) => unfinished),
    valid: value?.draft === draft && problems.length === 0,
    failure: error,
  };
}

export async function saveToml(draft: Draft): Promise<void> {
  const toml = await ask(api.POST("/ui/becalmed/toml", { body: { course: toCourse(draft) } }));
  const name = draft.name.trim().toLowerCase().replace(/\s+/g, "-") || "course";
  saveFile(`${name}.toml`, new Blob([toml], { type: "application/toml" }));
}

export const measureFairness = (draft: Draft) =>
  ask(api.POST("/ui/becalmed/fairness", { body: { course: toCourse(draft) } }));
