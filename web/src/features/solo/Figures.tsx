/** A few headline numbers, side by side. */
export function Figures(props: { figures: readonly (readonly [string, string | number])[] }) {
  return (
    <dl class="solo-figures">
      {props.figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
