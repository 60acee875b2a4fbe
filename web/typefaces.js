// Cuts the typefaces down to the weights that the page uses, and writes their stylesheet.

import { mkdir, readFile, stat, writeFile } from "node:fs/promises";

const OUT = "src/generated";
const STYLESHEET = `${OUT}/typefaces.css`;

const FACES = [
  { family: "Figtree", variant: "wght", weight: "400 700", axes: { wght: { min: 400, max: 700 } } },
  { family: "Fraunces", variant: "soft", weight: "600", axes: { wght: 600, SOFT: 100 } },
];

/** Plain English, its punctuation and a chart's degrees: all that the first load needs. */
const BASIC =
  "U+0020-007E,U+00A0,U+00B0,U+00B7,U+00D7,U+2013-2014,U+2018-2019,U+201C-201D,U+2026,U+2212";

const source = (family, file) =>
  readFile(`node_modules/@fontsource-variable/${family.toLowerCase()}/${file}`);

function* characters(ranges) {
  for (const range of ranges.split(",")) {
    const [first, last = first] = range.match(/[0-9A-F]{4}/g).map((hex) => parseInt(hex, 16));
    for (let code = first; code <= last; code++) yield String.fromCodePoint(code);
  }
}

/** A browser fetches the last of a face's parts that has the letter, or else uses another face. */
async function* rules({ family, variant, weight, axes }) {
  const { default: subset } = await import("subset-font");
  const published = JSON.parse(await source(family, "unicode.json"));
  for (const [part, script, ranges] of [
    ["extended", "latin-ext", published["latin-ext"]],
    ["latin", "latin", published.latin],
    ["basic", "latin", BASIC],
  ]) {
    const name = family.toLowerCase();
    const whole = await source(family, `files/${name}-${script}-${variant}-normal.woff2`);
    const text = [...characters(ranges)].join("");
    const font = await subset(whole, text, { targetFormat: "woff2", variationAxes: axes });
    await writeFile(`${OUT}/${name}-${part}.woff2`, font);
    yield `@font-face {
      font-family: ${family}; font-weight: ${weight}; font-display: swap;
      src: url(${name}-${part}.woff2); unicode-range: ${ranges};
    }`;
  }
}

const changed = async (path) => (await stat(path).catch(() => null))?.mtimeMs ?? 0;

/** It takes seconds, so it is done again only when this file or a dependency has changed. */
export async function cutTypefaces() {
  const recipe = Math.max(await changed("typefaces.js"), await changed("package.json"));
  if ((await changed(STYLESHEET)) > recipe) return;
  await mkdir(OUT, { recursive: true });
  const css = [];
  for (const face of FACES) css.push(...(await Array.fromAsync(rules(face))));
  await writeFile(STYLESHEET, css.join("\n"));
}

/** Their licence asks that it goes wherever they do. */
export async function licences() {
  return (await Promise.all(FACES.map(({ family }) => source(family, "LICENSE")))).join("\n\n");
}
