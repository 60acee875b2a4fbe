import { render } from "preact";
import { counted, saveFile } from "../../../shell";
import type { QuiltData } from "../catalogue";
import { ART } from "../pieces/art";
import { QUILT_BOX, Quilt } from "../pieces/Quilt";

const SCALE = 2;
const MARGIN = 70;
const CAPTION = 110;
const CANNOT = "this browser cannot make the picture; take a screenshot instead";

async function quiltImage(quilt: QuiltData): Promise<HTMLImageElement> {
  const holder = document.createElement("div");
  render(<Quilt quilt={quilt} />, holder);
  const svg = holder.children[0] as SVGSVGElement;
  svg.setAttribute("width", String(QUILT_BOX.width * SCALE));
  svg.setAttribute("height", String(QUILT_BOX.height * SCALE));
  svg.insertAdjacentHTML("afterbegin", ART);
  const image = new Image();
  const markup = new XMLSerializer().serializeToString(svg);
  image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
  render(null, holder);
  await image.decode();
  return image;
}

/** Saves the quilt as a PNG, which every phone can keep and send. */
export async function savePicture(quilt: QuiltData, name: string): Promise<void> {
  const image = await quiltImage(quilt);
  const canvas = document.createElement("canvas");
  canvas.width = image.width + 2 * MARGIN;
  canvas.height = image.height + 2 * MARGIN + CAPTION;
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error(CANNOT);
  pen.fillStyle = "#f5eddf";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, MARGIN, MARGIN);
  const baseline = canvas.height - MARGIN;
  pen.fillStyle = "#30261e";
  const face = getComputedStyle(document.body).getPropertyValue("--font-display");
  pen.font = `600 64px ${face}`;
  pen.fillText(name, MARGIN, baseline, image.width / 2);
  pen.font = `48px ${face}`;
  pen.textAlign = "right";
  pen.fillText(`Calico, ${counted(quilt.score, "point")}`, canvas.width - MARGIN, baseline);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error(CANNOT);
  saveFile(`calico-quilt-${quilt.score}.png`, png);
}
