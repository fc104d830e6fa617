/** Words on a canvas, shrunk, broken and cut until they fit. */

export interface Lettering {
  size: number;
  colour: string;
  bold?: boolean;
  brush?: boolean;
  align?: CanvasTextAlign;
  /** The width to fit into. */
  room?: number;
  /** How many lines it may take once it is as small as it may be. */
  lines?: number;
  /** The colour of an outline, which sets it off from a sky. */
  edge?: string;
}

/** Below this, a text is broken or cut. */
const SMALLEST = 13;
const LEADING = 1.22;
const BRUSH_WAIT_MS = 3000;

/** Without the brush font, a card is still made, in the next one. */
export function brushLoaded(): Promise<unknown> {
  const patience = new Promise((resolve) => setTimeout(resolve, BRUSH_WAIT_MS));
  return Promise.race([document.fonts.load("20px Title").catch(() => {}), patience]);
}

function fontOf({ size, bold, brush }: Lettering): string {
  const page = getComputedStyle(document.body);
  return `${bold ? 700 : 400} ${size}px ${brush ? page.getPropertyValue("--title") : page.fontFamily}`;
}

let ruler: CanvasRenderingContext2D | undefined;

export function measure(text: string, lettering: Lettering): number {
  ruler ??= document.createElement("canvas").getContext("2d")!;
  ruler.font = fontOf(lettering);
  return ruler.measureText(text).width;
}

function broken(text: string, lines: number, fits: (text: string) => boolean): string[] {
  if (fits(text)) return [text];
  const head = [...text], ending = lines > 1 ? "" : "…";
  while (head.length > 1 && !fits(head.join("") + ending)) head.pop();
  if (ending) return [head.join("") + ending];
  const space = head.lastIndexOf(" "), line = head.slice(0, space > 0 ? space : undefined).join("");
  return [line, ...broken(text.slice(line.length).trim(), lines - 1, fits)];
}

export function letter(pen: CanvasRenderingContext2D, text: string, x: number, y: number, wanted: Lettering) {
  const { room = Infinity, lines = 1, colour, edge, brush } = wanted;
  const size = Math.min(wanted.size, Math.max(SMALLEST, Math.floor(wanted.size * room / measure(text, wanted))));
  const used = { ...wanted, size };
  pen.font = fontOf(used);
  pen.textAlign = wanted.align ?? "left";
  pen.lineJoin = "round";
  pen.fillStyle = colour;
  broken(text, lines, (part) => measure(part, used) <= room + 1).forEach((line, at, { length }) => {
    // Browsers disagree on where a font's middle is, but not on its baseline.
    const baseline = y + size * (0.36 + LEADING * (at - (length - 1) / 2));
    const stroke = (paint: string, weight: number, drop: number) => {
      pen.strokeStyle = paint;
      pen.lineWidth = size * weight;
      pen.strokeText(line, x, baseline + size * drop);
    };
    if (edge) stroke(edge, 0.13, 0.04);
    if (edge && brush) stroke(colour, 0.025, 0);
    pen.fillText(line, x, baseline);
  });
}
