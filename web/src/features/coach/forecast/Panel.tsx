import { classes, type PanelProps } from "../../../shell";
import { chanceText, type Outlook, pointsText, useOutlook } from "./outlook";
import { Art, Meter } from "./parts";
import { trend } from "./sources";

export default function Panel(props: PanelProps) {
  return <Breakdown {...useOutlook(props)} />;
}

export function Breakdown({ sources, best, held, total, headline, caption, trouble }: Outlook) {
  const [figure, unit] = headline;
  return (
    <div class={classes("forecast", trouble && "stale")}>
      <div class="forecast-head">
        <p>
          <strong>{figure}</strong> {unit}
        </p>
        <ul>
          <li>
            <span class="held" /> {held} in hand
          </li>
          <li>
            <span class="to-come" /> {pointsText(total && Math.max(0, total - held))} to come
          </li>
        </ul>
      </div>
      <table aria-label="Where the points will come from">
        <colgroup>
          <col class="art" />
        </colgroup>
        <thead>
          <tr>
            <td colSpan={2}>{caption}</td>
            <th scope="col">Chance</th>
            <th scope="col">Points</th>
          </tr>
        </thead>
        <tbody>
          {sources.map((source, at) => (
            <tr key={source.key}>
              <td>
                <Art {...source} />
              </td>
              <th scope="row">
                {source.name}
                <span class="visually-hidden">, {source.held} in hand</span>
                <Meter {...source} />
              </th>
              <td class={trend("chance", source, best[at])}>{chanceText(source.chance)}</td>
              <td class={trend("points", source, best[at])}>{pointsText(source.points)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {trouble && <p class="forecast-trouble">{trouble}</p>}
    </div>
  );
}
