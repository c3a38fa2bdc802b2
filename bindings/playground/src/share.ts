/** Handing things to the visitor: files, pictures and the clipboard. */

import { contextOf, find, toast } from "./dom.js";

/** The largest canvas of a phone. */
export const MOST_PIXELS = 4096 * 4096;

export function svgBlob(svg: string): Blob {
  return new Blob([svg], { type: "image/svg+xml" });
}

/** As an image, an SVG document can run no script and load nothing. */
export function showSvg(image: HTMLImageElement, svg: string): void {
  URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(svgBlob(svg));
}

export async function pngBlob(svg: string, zoom: number): Promise<Blob> {
  const [image, canvas] = [new Image(), document.createElement("canvas")];
  showSvg(image, svg);
  await image.decode();
  const scale = Math.min(zoom, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  Object.assign(canvas, { width: image.width * scale, height: image.height * scale });
  contextOf(canvas).drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return blobOf(canvas);
}

export async function blobOf(canvas: HTMLCanvasElement): Promise<Blob> {
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("the picture is too large for this browser");
  return png;
}

export function download(name: string, contents: Blob): void {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(contents) });
  link.click();
  // Safari reads it only after the visitor has agreed.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(`${what} copied`);
  } catch {
    // A page that is not served over HTTPS has no clipboard, and any page may be refused it.
    const area = Object.assign(find("copy-text", HTMLTextAreaElement), { value: text });
    find("copy", HTMLDialogElement).showModal();
    area.select();
  }
}
