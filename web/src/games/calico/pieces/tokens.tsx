import { Figure, type FigureProps } from "./art";

export function CatArt({ name }: { name: string }) {
  return (
    <>
      <use href={`#calico-cat-${name}`} filter="url(#calico-felt)" />
      <use href={`#calico-cat-${name}`} />
    </>
  );
}

export function Cat({ name, ...figure }: FigureProps & { name: string }) {
  return (
    <Figure width={120} height={112} {...figure}>
      <CatArt name={name} />
    </Figure>
  );
}

/** The button of a colour, or "rainbow". */
export function ButtonToken({ colour, ...figure }: FigureProps & { colour: string }) {
  return (
    <Figure width={66} {...figure}>
      <use href={`#calico-button-${colour}`} />
    </Figure>
  );
}
