import { useState } from "preact/hooks";
import { Button, classes, type PanelProps, Sheet } from "../../../shell";
import { forecastShown } from "../preferences";
import { chanceText, useOutlook } from "./outlook";
import { Breakdown } from "./Panel";
import { Art, Meter } from "./parts";
import { trend } from "./sources";

/** The forecast in one row, for a small screen. A tap opens the whole of it. */
export default function Band(props: PanelProps) {
  const [open, setOpen] = useState(false);
  const outlook = useOutlook(props);
  const { sources, best, headline, trouble } = outlook;
  const [figure, unit] = headline;
  const hide = () => {
    forecastShown.value = false;
  };
  return (
    <>
      <button
        type="button"
        class={classes("forecast-band", trouble && "stale")}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span class="total">
          <strong>{figure}</strong> {unit}
        </span>
        {sources.map((source, at) => (
          <span key={source.key} class="source">
            <Art {...source} />
            <span class="visually-hidden">, {source.name} </span>
            <b class={trend("chance", source, best[at])}>{chanceText(source.chance)}</b>
            <Meter {...source} />
          </span>
        ))}
      </button>
      {open && (
        <Sheet
          title="Forecast"
          onClose={() => setOpen(false)}
          actions={<Button onClick={hide}>Hide the forecast</Button>}
        >
          <Breakdown {...outlook} />
        </Sheet>
      )}
    </>
  );
}
