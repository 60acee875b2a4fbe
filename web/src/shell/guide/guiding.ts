/** Which lesson a table is at, and how the guide steers the game meanwhile. */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { GameModule, Lesson, Mark, TableProps } from "../contract";
import { sound } from "../sound";
import type { Session } from "../table/session";
import { dismissGuide, firstGames, guided, lessonsRead } from "../tables";

export interface Guiding {
  readonly lesson: Lesson;
  /** Why the learner's last try was held back, and how many have been. */
  readonly objection: { readonly text: string; readonly count: number } | null;
  readonly next: () => void;
  readonly dismiss: () => void;
}

/** The guide, if it has something to say here, and the table as it should then be drawn. */
export function useGuide(
  game: string,
  { tutorial }: GameModule,
  session: Session,
  table: TableProps,
): [Guiding | null, TableProps] {
  const read = lessonsRead.value[game] ?? [];
  const [objected, setObjected] = useState({ at: "", text: "", count: 0 });
  const rehearsal = guided.value[game] === table.table;
  const first = firstGames.value[game] === table.table;
  const lessons = rehearsal ? tutorial.lessons(table) : first && tutorial.opening?.(table);
  const lesson = (lessons || []).find(({ waits, title }) => !(waits && read.includes(title)));

  useLayoutEffect(() => (lesson?.waits ? session.pause() : undefined), [session, lesson?.waits]);
  const move = lesson?.move;
  const mark = useMemo((): Mark[] => (move ? [{ move, tone: "best" }] : []), [move]);
  if (!lesson) return [null, table];

  const at = `${table.ply} ${lesson.title} ${lesson.action}`;
  const play = (...moves: string[]) => {
    const text = lesson.objection?.(moves);
    if (!text) return table.play(...moves);
    sound("setback");
    setObjected({ at, text, count: objected.count + 1 });
  };
  const guiding = {
    lesson,
    objection: objected.at === at ? objected : null,
    next: () => {
      lessonsRead.value = { ...lessonsRead.value, [game]: [...read, lesson.title] };
    },
    dismiss: () => dismissGuide(game),
  };
  return [guiding, { ...table, play, marks: [...table.marks, ...mark] }];
}
