/** What the table does by itself when the race moves on. */

import { useEffect } from "preact/hooks";
import { type SoundName, sound } from "../../../shell";
import { rollsItself, sailsItself } from "../Preferences";
import { duration, motionTime } from "../timing";
import { FINISH, type Race, type RaceProps, ROLL } from "../types";
import { yachtOf } from "../words";

function outcomeSound(race: Race): SoundName | null {
  const yacht = yachtOf(race, race.last?.yacht);
  switch (race.last?.outcome) {
    case "sailed":
      if (yacht?.spot === FINISH) return "reward";
      if (race.phase === "wind") return "gust";
      return yacht?.condition === "free" ? null : "setback";
    case "freed":
      return "reward";
    case "forfeit":
      return "setback";
    default:
      return null;
  }
}

export function useSounds({ view, steps, ply, tempo }: RaceProps): void {
  useEffect(() => {
    if (steps.length === 0 || view.phase === "rolling" || view.last?.outcome === "stayed") return;
    sound(view.last?.outcome === "sailed" ? "sail" : "roll");
    const outcome = outcomeSound(view);
    if (outcome) sound(outcome, motionTime(steps, view) * tempo);
  }, [ply]);
}

export function useForcedMoves({
  view,
  moves,
  steps,
  ply,
  tempo,
  real_dice,
  play,
}: RaceProps): void {
  const only = moves.length === 1 ? moves[0] : undefined;
  const allowed = only === ROLL ? rollsItself.value && !real_dice : sailsItself.value;
  const forced = allowed ? only : undefined;
  useEffect(() => {
    if (!forced) return;
    const timer = setTimeout(() => play(forced), duration(steps, view) * tempo);
    return () => clearTimeout(timer);
  }, [forced, ply]);
}
