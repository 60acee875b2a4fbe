/** What the designer asks of the server, which alone knows the rules of a course. */

import { useEffect, useState } from "preact/hooks";
import { BLANK, type Course, type Draft, toCourse } from "../../games/becalmed";
import { api, ask, errorText, type Schemas, saveFile } from "../../shell";

const PAUSE_BEFORE_CHECKING_MS = 300;

export type Problem = Schemas["CourseProblem"];

export interface Verdict {
  /** The last answer, which stays up until the next so that nothing flickers. */
  readonly problem: Problem | null;
  /** Whether the draft as it is now has been checked, and passed. */
  readonly valid: boolean;
}

export function useVerdict(draft: Draft): Verdict {
  const [answer, setAnswer] = useState<{ draft?: Draft; problem: Problem | null }>({
    problem: null,
  });
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const body = { course: toCourse(draft) };
      const [problem = null] = await ask(api.POST("/ui/becalmed/problems", { body })).catch(
        (error) => [{ spot: null, cause: errorText(error) }],
      );
      if (wanted) setAnswer({ draft, problem });
    }, PAUSE_BEFORE_CHECKING_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [draft]);
  return { problem: answer.problem, valid: answer.draft === draft && !answer.problem };
}

export async function draftOf(course: Course): Promise<Draft> {
  return { ...BLANK, ...(await ask(api.POST("/ui/becalmed/draft", { body: { course } }))) };
}

export async function saveToml(draft: Draft): Promise<void> {
  const toml = await ask(api.POST("/ui/becalmed/toml", { body: { course: toCourse(draft) } }));
  const name = draft.name.trim().toLowerCase().replace(/\s+/g, "-") || "course";
  saveFile(`${name}.toml`, new Blob([toml], { type: "application/toml" }));
}

export const measureFairness = (draft: Draft) =>
  ask(api.POST("/ui/becalmed/fairness", { body: { course: toCourse(draft) } }));
