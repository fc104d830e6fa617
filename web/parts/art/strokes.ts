/** What the drawings are made of, as SVG markup. A portrait is on 100 × 100. */

export const [INK, SKIN] = ["#3a2420", "#fbd9b8"];

export const times = (count: number, draw: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => draw(at)).join("");
export const stops = (colours: string[]) =>
  colours.map((colour, at) => `<stop offset="${at / (colours.length - 1)}" stop-color="${colour}"/>`).join("");
export const downward = (id: string, ...colours: string[]) =>
  `<linearGradient id="${id}" x2="0" y2="1">${stops(colours)}</linearGradient>`;

export const line = (d: string, colour = INK, width = 2.2) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
export const fill = (d: string, colour: string) => `<path d="${d}" fill="${colour}"/>`;
export const oval = (x: number, y: number, rx: number, ry: number, colour: string) =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${colour}"/>`;
export const dot = (x: number, y: number, r: number, colour: string) => oval(x, y, r, r, colour);

export const both = (half: string) => `${half}<g transform="matrix(-1 0 0 1 100 0)">${half}</g>`;
export const body = (colour: string) => fill("M10 104Q12 80 38 77H62Q88 80 90 104Z", colour);
export const smilingEyes = (y = 52) => both(line(`M35.5 ${y}q4-5 8 0`, INK, 2.4));
export const laugh = (y = 63) =>
  fill(`M43 ${y}h14q-1 7.5-7 7.5t-7-7.5Z`, "#a5322c") + fill(`M45.5 ${y + 5.8}q4.5-4 9 0q-4.5 3.4-9 0Z`, "#f08a80");
