import { counted, Icon, type Schemas } from "../../shell";

function scores({ score_line, sheet: { quilts, decided_by } }: Schemas["ScoredGame"]): string {
  if (quilts.length === 1) return counted(quilts[0]?.quilt.score ?? 0, "point");
  if (decided_by === "cats" || decided_by === "buttons")
    return `${score_line}, on most ${decided_by}`;
  return score_line;
}

export function Verdict({ scored }: { scored: Schemas["ScoredGame"] }) {
  return (
    <>
      {scored.sheet.decided_by && scored.names.length > 1 && <Icon name="trophy" />}
      <span>
        {scored.headline}, <span class="muted">{scores(scored)}</span>
      </span>
    </>
  );
}
