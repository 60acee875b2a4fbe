import { Await, Icon, type PanelProps, useLoad } from "../../shell";
import { againstPar, fetchDaily, fetchPar } from "./dailies";
import { Share } from "./Share";
import "./solo.css";

export default function DailyPanel({ tag, table, scores }: PanelProps) {
  const day = tag?.split(" ")[1] ?? "";
  const loaded = useLoad(() => fetchDaily(day), [day]);
  const par = useLoad(() => fetchPar(day), [day]).value?.score;
  const versus = par === undefined ? "" : ` It is ${againstPar(scores[0] ?? 0, par)}.`;
  return (
    <Await loaded={loaded}>
      {(daily) => {
        const quilt = daily.view.players[0]?.quilt;
        const counts = daily.table === table && daily.status === "finished";
        return (
          <section class="stack">
            {counts && quilt ? (
              <Share {...{ day, daily, quilt, par }} />
            ) : (
              <p>This try at the daily quilt does not count.{versus}</p>
            )}
            <a class="button" href="/daily">
              <Icon name="calendar" />
              Back to the daily quilt
            </a>
          </section>
        );
      }}
    </Await>
  );
}
