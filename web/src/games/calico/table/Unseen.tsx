import { classes } from "../../../shell";
import { COLOURS, PATTERNS } from "../catalogue";
import { Patch, Swatch } from "../pieces/Patch";
import { ButtonToken } from "../pieces/tokens";
import "./unseen.css";

/** How many of each patch are in the bag or hidden in a rival's hand. */
export function Unseen({ counts }: { counts: readonly number[] }) {
  const count = (row: number, column: number) => counts[row * PATTERNS.length + column] ?? 0;
  const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0);
  return (
    <table class="calico-unseen" aria-label="Unseen patches">
      <thead>
        <tr>
          <td>{sum(counts)} in all</td>
          {PATTERNS.map((pattern, column) => (
            <th key={pattern} scope="col">
              <Swatch pattern={pattern} label={pattern} />
              {sum(COLOURS.map((_, row) => count(row, column)))}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {COLOURS.map((colour, row) => (
          <tr key={colour}>
            <th scope="row">
              <ButtonToken colour={colour} label={colour} />
              {sum(PATTERNS.map((_, column) => count(row, column)))}
            </th>
            {PATTERNS.map((pattern, column) => (
              <td key={pattern} class={classes(count(row, column) === 0 && "gone")}>
                <Patch patch={`${colour}-${pattern}`} />
                <b>{count(row, column)}</b>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
