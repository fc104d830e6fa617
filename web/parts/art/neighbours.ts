/** The neighbours' portraits. Each is in three layers, so that a mood can take the place of the eyes and the mouth. */

import type { Mood, NeighbourId } from "core/generated/messages.ts";
import { body, both, dot, fill, INK, line, oval, SKIN, smilingEyes, times } from "./strokes.ts";

const [FAIR, TAN, BROWN, SHADE] = ["#fde0c4", "#efbd90", "#e2a877", "#e5ae86"];
const HEADS = {
  oval: [25, "M25 47C25 14 75 14 75 47C76 67 64 76 50 76S24 67 25 47Z"],
  plump: [22, "M24 45C24 12 76 12 76 45C84 68 68 79 50 79S16 68 24 45Z"],
  long: [28, "M28 45C28 12 72 12 72 45C73 66 62 80 50 80S27 66 28 45Z"],
  square: [24, "M25 45C25 14 75 14 75 45V62Q74 78 50 78T25 62Z"],
  heart: [26, "M26 47C26 14 74 14 74 47C74 63 60 76 50 76S26 63 26 47Z"],
} as const;

const dots = (colour: string, ...places: [x: number, y: number, r: number][]) =>
  places.map((place) => dot(...place, colour)).join("");
const ring = (x: number, y: number, r: number, inside: string, colour: string) =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="${inside}" stroke="${colour}" stroke-width="2.1"/>`;
const bust = (colour: string) => body(colour) + fill("M42 68H58V79Q50 87 42 79Z", SHADE);
const collar = (colour: string) => both(fill("M39 74L50 85L42 91L33 78Z", colour));
const head = (shape: keyof typeof HEADS, skin = SKIN) =>
  both(dot(HEADS[shape][0], 54, 5, SHADE)) + fill(HEADS[shape][1], skin);
const cheeks = (y = 61, x = 33.5) => both(oval(x, y, 5, 3.4, "#f5897a88"));
const nose = (y = 58) => line(`M48 ${y}q2 2 4 0`, "#cd8860", 1.8);
const eye = (x: number, y: number, size: number) =>
  oval(x, y, 2.9 * size, 3.6 * size, INK) + dot(x + 1, y - 1.3, 1.1 * size, "#fff");
const eyes = (y: number, size: number) => eye(39.5, y, size) + eye(60.5, y, size);
const grin = (y: number) =>
  fill(`M39 ${y}h22q-2 10-11 10t-11-10Z`, "#8f2a26") + fill(`M40.5 ${y}h19l-1 3.6h-17Z`, "#fff");

const MOODS: Record<Mood, string> = {
  glad: both(line("M34.5 54q5-7 10 0", INK, 2.8) + oval(32, 61, 6, 4, "#f5796a99")) +
    fill("M38 63h24q-1 13-12 13t-12-13Z", "#a5322c") + fill("M40 63h20l-1 3.4H41Z", "#fff") +
    oval(50, 72.6, 5.5, 2.8, "#f08a80"),
  sorry: both(line("M35 49l8 3.5-8 3.5", INK, 2.6)) + fill("M42 72q1-7 8-7t8 7q-8-3-16 0Z", "#c4423a") +
    fill("M72 42q7 10 0 12t0-12Z", "#6cc6f0"),
  startled: both(dot(39.5, 52, 5.6, "#fff") + dot(39.5, 52, 2.6, INK)) + oval(50, 69, 4.6, 6, "#c4423a"),
};

/** They alone of the bots have human faces, so each wears this little robot. */
const BOT_MARK = dot(75, 74, 11, "#fff7e0") + line("M75 67v4", "#27508c", 1.6) + dot(75, 66.6, 1.7, "#e23a30") +
  `<rect x="67.5" y="70" width="15" height="11" rx="3" fill="#27508c"/>` +
  dots("#fff", [72, 74.4, 1.7], [78, 74.4, 1.7]) +
  line("M72.5 78.4h5", "#fff", 1.1);

const LAYERS: Record<NeighbourId, [under: string, calm: string, over?: string]> = {
  "neighbour:1": [
    bust("#2f7fc4") + both(line("M18 92l14-4", "#fff", 3)) + head("heart") +
    fill("M30 38h40l-4 8-5-4-6 4-5-4-7 4-4-4-6 4Z", "#2b2430") + both(line("M26 46Q28 68 45 77", "#3b3f4a")) +
    fill("M20 47C16 2 84 2 80 47L73 47Q72 38 66 37H34Q28 38 27 47Z", "#f7c531") +
    fill("M45 13.5h10V34H45Z", "#fff6d8") +
    fill("M24 36Q50 25 76 36L75 41Q50 33 25 41Z", "#d99a1c") +
    both(dots("#cd8860", [33, 60, .9], [36.5, 62, .9], [32.5, 63.5, .9])),
    eyes(53, 1.15) + dot(50, 67, 5.5, "#a5322c") + fill("M46.5 62h7v4h-7Z", "#fff"),
  ],
  "neighbour:2": [
    bust("#d9503c") + fill("M33 88H67L70 104H30Z", "#fff8e8") + both(line("M35 89L37 78", "#fff8e8", 3.4)) +
    both(oval(24, 48, 6, 12, "#3a2826")) + head("plump") + both(fill("M50 28Q42 43 24 48L24 30Z", "#3a2826")) +
    fill("M72 24l15-9 1 12zM73 25l16 6-9 7z", "#27508c") +
    fill("M20 42C16 4 84 4 80 42Q68 28 50 28T20 42Z", "#3465a8") +
    both(dots("#fff", [30, 27, 1.7], [39, 20, 1.7], [50, 22, 1.7], [49, 15.5, 1.3], [25, 34, 1.3])) +
    both(oval(31, 62, 6.5, 4.6, "#f5796a99")) + nose(57) + dot(64, 70, 1.1, INK),
    smilingEyes(53) + grin(63),
  ],
  "neighbour:3": [
    bust("#7a4a2c") +
    both(fill("M30 74L42 78L41 104H27Z", "#fffdf6") + line("M28.5 92h12M28.5 96h12", "#4a90c8", 1.6)) +
    head("plump", "#f6c79c") + line("M36 27q6-5 13-5", "#fff3e0", 3) +
    both(fill("M46 43Q38 35 29 44Q38 42 45 46.5Z", "#4a4040")) + cheeks(61, 30),
    both(line("M35 52q4.5-2.6 9 0", INK, 2.4)) + line("M39 65q11 9 22 0", "#8f2e28", 2.4),
    oval(50, 57, 6, 4.8, "#ec9478"),
  ],
  "neighbour:4": [
    bust("#3f6b5a") + both(dots("#f3cd74", [24, 92, 2], [33, 86, 2]) + dots("#ececf1", [24, 46, 7], [23, 54, 5])) +
    head("oval", "#f8d0aa") + both(fill("M48 36Q38 46 25 49V36Z", "#ececf1")) + dot(50, 11, 5.5, "#c9587a") +
    fill("M23 36C22 6 78 6 77 36Z", "#9c3558") + fill("M21 32Q50 23 79 32V41Q50 32 21 41Z", "#c9587a") +
    times(9, (at) => line(`M${26 + at * 6} ${29.5 + (at - 4) ** 2 * .16}v5.5`, "#9c3558", 1.2)) +
    both(line("M32 52l-3-1M32 55l-3 1.5M41 61q-3 4-1.5 8", "#d8a078", 1.3)) + cheeks() + nose() +
    fill("M33 75Q50 85 67 75L69 83Q50 94 31 83Z", "#e9dcc0"),
    smilingEyes(53) + line("M45 66q5 4 10 0", "#a5322c"),
  ],
  "neighbour:5": [
    both(
      dot(25, 24, 11, "#2f2228") + line("M22 35Q32 33 35 22", "#e23a30", 3.4) + line("M20 35v11", "#e23a30", 1.8) +
        dot(20, 47, 2.2, "#f3c44f"),
    ) + bust("#d5302c") + both(fill("M39 74Q44 80 50 82L48 88Q38 85 36 78Z", "#f3c44f")) + head("heart", FAIR) +
    fill("M24 55C16 8 84 8 76 55Q72 50 71 42H29Q28 50 24 55Z", "#2f2228") +
    line("M40 35v7M60 35v7M37 25q8-5 18-3", "#5d4450", 1.5) + cheeks(60, 34.5),
    eye(39.5, 52, 1.15) + line("M56 53q4.5-5 9 0M36.5 50l-3-2") + line("M44 64q6 6 12 0", "#cf2f3c", 2.4),
  ],
  "neighbour:6": [
    bust("#59647e") + fill("M66 86l11 3-2 10-11-3z", "#c78d48") + collar("#3c455c") + head("long", TAN) +
    fill("M29 60Q50 66 71 60C68 72 60 80 50 80S32 72 29 60Z", "#c99f7e") +
    both(fill("M20 34H31V58Q26 68 17 63Z", "#8a5f3c")) + fill("M22 36C20 4 80 4 78 36Z", "#46506a") +
    line("M35.5 30.5h29", "#a87848", 17) + line("M35 27v5M43 28v5M51 27v5M59 28v5M66 27v5", "#8a5f3c", 1.4) +
    line("M35 45l9 1M56 45q5-5 10-1", INK, 2.4) + line("M50 53l-3 7h5", "#c07f55", 1.7),
    eye(40.5, 53, .8) + eye(60, 52, 1) + grin(65) + fill("M52 65h3.6v3.8H52Z", "#8f2a26"),
  ],
  "neighbour:7": [
    bust("#f1ede2") + both(fill("M27 80l9-3 2 27H27Z", "#2d4f86")) + head("square", TAN) +
    fill("M25 54Q28 63 37 62Q50 56 63 62Q72 63 75 54V63Q74 81 50 81T25 63Z", "#332a2a") +
    fill("M24 47V26L28 15L35 17L39 11L46 15L51 9L56 15L63 11L66 17L73 16L76 27V47L71 34H29Z", "#332a2a") +
    fill("M24 31Q50 25 76 31V39Q50 33 24 39Z", "#d8372f") + both(line("M33 45q5-4 11-1.5", "#332a2a", 3.4)) + nose(56) +
    line("M66 55l5-2", "#8a7466"),
    eyes(51, .9) + fill("M42 65h16q-1 7-8 7t-8-7Z", "#fff"),
  ],
  "neighbour:8": [
    bust("#51606e") + head("long", BROWN) + both(line("M28 42Q30 68 44 79", "#8a5a22", 1.2)) +
    fill("M28 38H72V45Q50 40 28 45Z", "#c48a5c") + fill("M50 9L94 39Q50 46 6 39Z", "#e8c06a") +
    line("M50 10L26 41M50 10L42 42M50 10L58 42M50 10L74 41M28 25Q50 30 72 25", "#b98a34", 1.1) +
    line("M7 39Q50 46 93 39", "#a87626") + nose(60) + fill("M44 74Q50 72 56 74Q55 88 50 96Q45 88 44 74Z", "#f6f6f8"),
    both(line("M34 49l10-1", "#eee", 2.8) + line("M35.5 54q4 2.6 8 0")) + line("M46 69h8", "#8f2e28", 2),
    both(line("M49 64Q41 64 39 74", "#f6f6f8", 3)),
  ],
  "neighbour:9": [
    fill("M21 44C20 16 80 16 79 44L80 68Q72 73 66 68H34Q28 73 20 68Z", "#33262a") + bust("#8fc0ea") + collar("#fff") +
    head("oval") + fill("M24 54V34H76V54Q70 48 68 41Q44 46 32 41Q30 48 24 54Z", "#33262a") +
    fill("M18 25Q50 4 82 25L75 35H25Z", "#24406e") + fill("M25 30H75V36H25Z", "#f3cd74") +
    fill("M24 35H76Q66 44 50 44T24 35Z", "#16284a") + dot(50, 22, 4, "#f3cd74") + cheeks(62) + nose(60),
    eyes(54, .95) + both(line("M35 48q4-2 8-.5", INK, 1.5)) + line("M44 66q6 5 12 0", "#b8363a", 2.4),
  ],
  "neighbour:10": [
    both(dots("#a5302c", [50, 17, 14], [35, 21, 12], [25, 34, 10], [23, 46, 6])) + bust("#17967a") +
    head("heart", FAIR) + fill("M25 48C20 14 80 14 75 48Q70 40 66 32Q48 42 32 36Z", "#b93d33") +
    both(
      line("M35.5 24.5h7", "#f3c44f", 12.6) + line("M35.5 24.5h7", "#2d2338", 9.4) +
        line("M34 44q5-4 10-1", "#7a2a24", 1.5) + oval(39.5, 49.5, 5, 3, "#b79be0") +
        ring(25, 64, 5, "none", "#e8a820"),
    ) + cheeks(60, 35) + nose() +
    fill("M35 75Q50 85 65 75Q76 66 90 72Q80 74 84 84Q74 78 67 83Q50 94 33 82Z", "#f773a0"),
    both(line("M36.5 51l-3.5-2", INK, 1.6)) + eyes(52, .9) +
    fill("M42 64Q47 61.5 50 63Q53 61.5 58 64Q55 71 50 71T42 64Z", "#d61f3a") + fill("M45 64.6h10q-5 3.4-10 0Z", "#fff"),
  ],
  "neighbour:11": [
    bust("#f6f2e6") + both(fill("M22 83L37 77L50 100V104H18Z", "#5b4a6e")) + head("long") +
    both(fill("M35 24Q23 30 27 51Q32 44 35 24Z", "#3d3842")) +
    line("M33 28Q48 13 67 26M33 31Q49 19 68 30M34 34Q50 25 66 33", "#3d3842", 1.8) +
    line("M71 53L80 36", "#e0492f", 2.8) + both(line("M35 42l9-2", INK, 1.8) + dot(40, 52, 7.2, "#ffffff70")) +
    nose(60) + cheeks(63, 36),
    dots(INK, [42, 52, 2.2], [62, 52, 2.2]) + line("M43 68q8 5 15-2", "#8f2e28"),
    both(ring(40, 52, 7.2, "none", "#2d2627")) + line("M47 51h6", INK, 1.8),
  ],
  "neighbour:12": [
    fill("M20 48C14 4 86 4 80 48Q84 64 73 68H27Q16 64 20 48Z", "#d9dbe4") + bust("#27304f") + head("oval", "#f8d6b6") +
    fill("M23 56C14 10 86 10 77 56Q73 42 63 30Q50 42 30 42Q27 48 23 56Z", "#f6f6fa") +
    line("M60 22Q48 34 31 35M66 25q7 7 8 16", "#c4c6d1", 1.4) +
    both(
      line("M35 46q4-2.5 9-.5", "#9a9aa6", 1.8) + line("M31 56Q24 70 33 80", "#d9a030", 1.1) +
        dots("#fffaf0", [33, 81, 2.3], [37, 78, 2.3]),
    ),
    eyes(52, .8) + both(line("M41 63q-2 3-1 6", "#dba884", 1.2)) + line("M44.5 68q5.5 3.6 11-.5", "#a5322c", 2.1),
    both(line("M31 55h16q0 8-8 8t-8-8z", "#8a2432", 1.7)) + line("M47 55.5h6", "#8a2432", 1.6),
  ],
};

function drawings(face: string, under: string, calm: string, over = ""): string {
  const drawn = (id: string, features: string) =>
    `<g id="portrait-${id}"><use href="#under-${face}"/>${features}${over}<use href="#bot-mark"/></g>`;
  const moods = Object.keys(MOODS).map((mood) => drawn(`${face}-${mood}`, `<use href="#mood-${mood}"/>`));
  return `<g id="under-${face}">${under}</g>${drawn(face, calm)}${moods.join("")}`;
}

export const NEIGHBOUR_ART = [
  `<g id="bot-mark">${BOT_MARK}</g>`,
  ...Object.entries(MOODS).map(([mood, features]) => `<g id="mood-${mood}">${features}</g>`),
  ...Object.entries(LAYERS).map(([face, layers]) => drawings(face, ...layers)),
].join("");
