/** The five landmarks of 闯南昌, and the small things of its map. Each stands on the origin. */

import { dot, fill, line, oval, times } from "./strokes.ts";

const [OUTLINE, WALL, TILES, PLASTER, STONE, GOLD] = ["#ffdf9a", "#b7281e", "#173f3a", "#f7edd2", "#cdbb90", "#ffd770"];

const inked = (inside: string) => `<g stroke="${OUTLINE}" stroke-linejoin="round" stroke-linecap="round">${inside}</g>`;
const put = (x: number, y: number, inside: string) => `<g transform="translate(${x} ${y})">${inside}</g>`;
const mirrored = (half: string) => `${half}<g transform="scale(-1 1)">${half}</g>`;
const block = (x: number, y: number, half: number, height: number, colour: string) =>
  fill(`M${x - half} ${y}h${2 * half}v${height}H${x - half}z`, colour);
const arch = (x: number, y: number, half: number, height: number, colour = "#3d130d") =>
  fill(`M${x - half} ${y}v${half - height}a${half} ${half} 0 0 1 ${2 * half} 0V${y}z`, colour);
const shadow = (half: number) => oval(0, 1, half, half * .13, "#03281a44");

function eaves(x: number, y: number, half: number, height: number, ridge: number, colour = TILES): string {
  const side = `Q${3 - half} 0 ${11 - half} 0H${half - 11}Q${half - 3} 0 ${half}-5`;
  const top = `Q${ridge + 3}-3 ${ridge} ${-height}H${-ridge}Q${-ridge - 3}-3 ${-half}-5Z`;
  const ribs = Math.floor(ridge / 2);
  const rib = (across: number) => `M${across * (ridge - 2)} ${1 - height}L${across * (ridge + 1)}-1`;
  const tiling = line(times(ribs + 1, (at) => rib(2 * at / ribs - 1)), OUTLINE, .4);
  return put(x, y, fill(`M${-half}-5${side}${top}`, colour) + tiling);
}

function pagodaFloor(floor: number): string {
  const half = 21 - floor * 1.7, y = -8 - floor * 15.5, top = floor === 6;
  return block(0, y - 13, half, 13, PLASTER) + block(0, y - 13, half * .45, 13, WALL) + arch(0, y - 1, 2.8, 8) +
    block(0, y - 3, half + 2, 3, WALL) + eaves(0, y - 11, half + 12, top ? 11 : 5.5, top ? 2 : half - 2);
}

const PAGODA = shadow(46) + inked(block(0, -4, 36, 5, "#b9a67c") + block(0, -8, 29, 4, STONE) + times(7, pagodaFloor)) +
  line("M0-141v8", GOLD, 1.5) + dot(0, -126, 4.6, GOLD) + dot(0, -132.5, 3, GOLD);

const GLAZE = "#e2a232";
const GABLE = fill("M50 0V-48H63V-40H74V-31H85V0Z", PLASTER) + dot(69, -19, 5, TILES) +
  fill(times(3, (at) => `M${48 + 12 * at} ${8.5 * at - 51}h13l4-3-1 7h-16z`), TILES);
const LANTERN = line("M21-39v17", GOLD, 1.1) + oval(21, -32, 5, 4.3, "#f0452e");
const PALACE = shadow(96) + inked(
  mirrored(
    GABLE + block(37, -44, 16, 44, WALL) + arch(37, 0, 7.5, 24) + block(37, -38, 10, 7, "#1d5878") +
      eaves(38, -43, 27, 13, 15, GLAZE),
  ) + block(0, -62, 22, 62, "#cf3826") + arch(0, 0, 11, 33) + block(0, -52, 15, 12, "#1d5878") +
    line("M-8-46h1M-.5-46h1M7-46h1", OUTLINE, 3.4) + eaves(0, -59, 39, 10, 22, GLAZE) + block(0, -76, 16, 7, WALL) +
    eaves(0, -74, 32, 15, 16, GLAZE) + mirrored(line("M16-89q4-3 1-7", OUTLINE, 1.6) + LANTERN) +
    dot(0, -92, 2.6, "#f0452e") + block(0, -2, 58, 4, STONE),
);

const MAST = line(times(5, (at) => `M${-9 - at * 8.5}-7L0 ${-44 - at * 6}L${9 + at * 8.5}-7`), "#ff6a4a", 1.4) +
  mirrored(fill("M8 18L4-76H1L3 18Z", PLASTER)) + block(0, -66, 4, 3, PLASTER) + block(0, -36, 5, 3, PLASTER) +
  block(0, 14, 11, 5, STONE);
/** A black cat and a white cat sit at the ends of the real bridge. */
const cat = (fur: string, eyes: string) =>
  block(0, -8, 8, 8, STONE) + fill("M-6-8Q-8-17-4-20L-6-31L-2-28H2L6-31L4-20Q8-17 6-8Z", fur) +
  dot(0, -23.5, 5.4, fur) + line("M6-10q7-1 4-9", fur) + mirrored(dot(2, -24, 1, eyes));
const BRIDGE = mirrored(put(44, 0, MAST)) + fill("M-108-4Q0-12 108-4V4Q0-4-108 4Z", PLASTER) +
  line("M-107 4Q0-4 107 4", WALL, 2.6) + put(-100, -4, cat("#fffdf6", "#3a2420")) + put(100, -4, cat("#26222a", GOLD));

const TOWER = fill("M-10-14Q-13-70-7-104L8-112Q13-70 10-14Z", "#1d5878") +
  line(times(8, (at) => `M-8 ${-26 - at * 10}h16`), OUTLINE, .5);
const gondola = (at: number) =>
  `<g transform="rotate(${at * 30})">${line("M0 0V30", OUTLINE, .5)}${dot(0, 30, 3, at % 2 ? "#f0452e" : GOLD)}</g>`;
const WHEEL = line("M-14 46L0 0L14 46M0-30a30 30 0 1 0 .1 0", OUTLINE, 1.7) + times(12, gondola);
const jet = (x: number, height: number) =>
  put(
    x,
    -height,
    fill(`M-1 ${height - 4}Q-5 ${height / 5} 0 0Q5 ${height / 5} 1 ${height - 4}Z`, "#f2fdff") +
      mirrored(line("M0 2q7-5 9 9", "#c9f2f7", 1.4)),
  );
const SQUARE = inked(put(-64, 0, TOWER) + put(-39, 0, TOWER)) + put(58, -58, WHEEL) +
  inked(oval(0, -3, 92, 18, STONE) + oval(0, -5, 82, 13, "#48b4c8")) +
  jet(0, 104) + mirrored(jet(17, 66) + jet(34, 46) + jet(51, 32) + jet(67, 20));

const PAVILION = `<use href="#pavilion" x="-150" y="-186" stroke="${OUTLINE}" fill="#a51e19" color="${TILES}"/>`;

const tree = (dark: string, light: string) =>
  shadow(12) + line("M0 0V-12", "#5d3418", 3) + mirrored(dot(8, -15, 8, dark)) + dot(0, -22, 10, dark) +
  dot(-8, -18, 6, light) + dot(-1, -24, 7.5, light) + dot(6, -19, 5, light);

const DRAWINGS = {
  pagoda: PAGODA,
  palace: PALACE,
  bridge: BRIDGE,
  square: SQUARE,
  pavilion: PAVILION,
  camphor: tree("#11603f", "#4cb57f"),
  blossom: tree("#e58585", "#f9b9ae"),
  house: shadow(27) + block(0, -20, 20, 20, PLASTER) + arch(-6, 0, 4.5, 13, "#8f2a1c") + block(9, -13, 4, 6, TILES) +
    inked(eaves(0, -18, 28, 13, 17)),
  boat: inked(fill("M-20-4H22Q16 5 8 5H-10Q-17 4-20-4Z", "#7b3f1e")) +
    fill("M0-5V-36Q17-26 16-7ZM-3-7V-28Q-14-18-14-7Z", PLASTER) + line("M0-28h8M0-21h13M0-14h15", "#c9a260", .8),
  cloud: line("M-30 0H22M-10-9H36M-20 9H6", "#ffffff30", 9.5),
};

export type Landmark = keyof typeof DRAWINGS;

export const LANDMARK_ART = Object.entries(DRAWINGS).map(([id, art]) => `<g id="landmark-${id}">${art}</g>`).join("");
