import { dyeOf, split } from "../catalogue";
import { Figure, type FigureProps, HEX } from "./art";

/** A patch inside an `<svg>`. `mark` moves the shape that stands for its colour. */
export function PatchArt({ patch, mark }: { patch: string; mark?: readonly number[] }) {
  const [colour, pattern] = split(patch);
  const { cloth, ink } = dyeOf(colour);
  return (
    <>
      <use href={`#calico-${pattern}`} fill={cloth} style={{ color: ink }} />
      <use href={`#calico-mark-${colour}`} x={mark?.[0]} y={mark?.[1]} />
    </>
  );
}

export function SpaceArt() {
  return <use class="calico-space" href="#calico-space" />;
}

/** A patch such as "pink-dots"; null is one lying face down, and undefined an empty space. */
export function Patch({ patch, ...figure }: FigureProps & { patch: string | null | undefined }) {
  return (
    <Figure {...HEX} {...figure}>
      {patch ? (
        <PatchArt patch={patch} />
      ) : patch === null ? (
        <use href="#calico-blank" />
      ) : (
        <SpaceArt />
      )}
    </Figure>
  );
}

export function SwatchArt({ pattern }: { pattern: string }) {
  return <use href={`#calico-${pattern}`} fill="#74655d" style={{ color: "#fffaf1" }} />;
}

/** A pattern on undyed cloth. */
export function Swatch({ pattern, ...figure }: FigureProps & { pattern: string }) {
  return (
    <Figure {...HEX} {...figure}>
      <SwatchArt pattern={pattern} />
    </Figure>
  );
}
