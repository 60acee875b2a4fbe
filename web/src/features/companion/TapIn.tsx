import { Icon, type PageProps } from "../../shell";
import { Editor } from "./Editor";
import { isFinished, nameOf, playerAt, seats } from "./game";
import Score from "./Score";

export default function TapIn({ params }: PageProps) {
  const seat = Number(params.player) - 1;
  if (!seats().includes(seat)) return <Score />;
  const next = seats().find((other) => !isFinished(playerAt(other)));
  return (
    <Editor
      seat={seat}
      title={nameOf(seat)}
      back="/companion/score"
      ask={() => "Which patch is on the marked space?"}
    >
      <div class="card stitched stack">
        <p>That is the whole quilt. Hold it beside the real one, and tap any patch to change it.</p>
        <a class="button primary" href={`/companion/score/${next === undefined ? "" : next + 1}`}>
          {next === undefined ? (
            "See the scores"
          ) : (
            <span>
              Next: <bdi>{nameOf(next)}</bdi>
            </span>
          )}
          <Icon name="next" />
        </a>
      </div>
    </Editor>
  );
}
