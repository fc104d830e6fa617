/** Flat portraits on 100 × 100, as SVG markup. People are people, and nameless bots are animals. */

import type { NeighbourId } from "core/generated/messages.ts";
import type { Face } from "core/faces.ts";
import { body, both, dot, fill, INK, laugh, line, oval, SKIN, smilingEyes } from "./strokes.ts";

const SHADE = "#eab690";

const neck = fill("M42 68H58V79Q50 87 42 79Z", SHADE);
const head = (skin = SKIN) =>
  both(dot(25, 53, 5, SHADE)) + fill("M25 47C25 14 75 14 75 47C76 67 64 76 50 76S24 67 25 47Z", skin);
const cheeks = (y = 60) => both(oval(33.5, y, 5, 3.4, "#f5897a88"));
const eyes = (y = 51) =>
  both(oval(39.5, y, 2.9, 3.6, INK)) + dot(40.5, y - 1.3, 1.1, "#fff") + dot(61.5, y - 1.3, 1.1, "#fff");
const nose = line("M48 57.5q2 2 4 0", "#d8936c", 1.8);

export const PORTRAITS: Record<Exclude<Face, NeighbourId>, string> = {
  grandma: line("M35 12L67 18", "#a8701f", 2.4) + dot(35, 12, 2.8, "#1f9a6c") + dot(50, 17, 10, "#dcdde4") +
    line("M44 13q6-4 12 0", "#b9bbc8", 1.3) +
    body("#a3283a") + neck + both(fill("M38 74Q44 80 50 82L47 88Q38 85 35 78Z", "#7e1a2b")) +
    line("M44 93h12", "#f3cd74", 2.4) + dot(50, 93, 2.4, "#f3cd74") + oval(50, 42, 29, 25, "#dcdde4") + head() +
    both(fill("M50 19C32 18 21 31 24 51C30 42 44 40 50 29Z", "#f1f1f5") + line("M44 24Q33 28 29 38", "#c4c6d1", 1.4)) +
    cheeks(62) + smilingEyes(53) +
    both(`<circle cx="39.5" cy="52" r="8.2" fill="#ffffff30" stroke="#a8701f" stroke-width="1.7"/>`) +
    line("M47.7 51q2.3-1.6 4.6 0", "#a8701f", 1.6) + laugh(64) + both(dot(24.5, 60.5, 2.6, "#1f9a6c")),
  grandpa: body("#2f4a76") + neck + both(fill("M38 74Q44 80 50 82L47 88Q38 85 35 78Z", "#21365a")) +
    line("M44 93h12", "#d9e2f0", 2.2) +
    both(oval(26, 42, 6.5, 11, "#f6f6f8")) + head("#f8d0aa") +
    both(fill("M31 28Q22 36 24.5 51Q30 46 31 28Z", "#f6f6f8")) +
    line("M41 31q9-3 18 0M43 35.5q7-2.2 14 0", "#e0a87e", 1.5) + cheeks(59) + smilingEyes(52) +
    both(fill("M46 43Q38 36 30 47Q38 43.5 45 46Z", "#fff") + line("M45.5 45.5Q38 43 30.5 47", "#c9c3bd", .9)) +
    fill("M43 72Q50 69 57 72Q56 82 50 86Q44 82 43 72Z", "#fff") +
    fill("M44.5 65h11q-1 5.5-5.5 5.5t-5.5-5.5Z", "#a5322c") +
    both(fill("M50 60Q40 57 35 68Q45 68 50 63.5Z", "#fff")) + oval(50, 57, 4, 3, "#eeb088"),
  aunt:
    both([[26, 56, 9], [21, 44, 10], [25, 31, 10], [35, 21, 11]].map(([x, y, r]) => dot(x, y, r, "#5d3024")).join("")) +
    dot(50, 18, 11, "#5d3024") +
    body("#7d4a9c") + neck + head() +
    [[30, 36, 8], [39, 29, 9], [52, 27, 9], [63, 30, 8.5], [71, 38, 7]].map(([x, y, r]) => dot(x, y, r, "#703a2a"))
      .join("") +
    line("M35 29q3-5 8-3M49 25q4-4 8 0M20 43q0-5 4-6M76 37q4 2 4 7", "#9a5a40", 1.6) +
    both(line("M35 44q4-2.6 8.5-.6", "#5d3024", 1.6)) + eyes() + cheeks() + nose +
    fill("M43 63.5Q50 65 57 63.5Q55 70 50 70T43 63.5Z", "#cf2f3c") + both(dot(25, 60, 3, "#fff")) +
    fill("M36 75Q50 86 64 75L66 81Q50 93 34 81Z", "#f6c445") + fill("M56 85l10 10-9 4zM56 85l-5 14-5-7z", "#eaa92a"),
  uncle: body("#2c7a78") + neck + both(fill("M39 74L50 85L42 91L33 78Z", "#eef5f1")) + head("#f5c9a0") +
    fill("M24 50C18 26 32 15 50 15C70 14 82 27 76 50L72 45Q72 37 67 31Q52 37 33 32Q28 37 28 45Z", "#2d2627") +
    line("M38 24Q52 26 64 21", "#544a4b", 1.6) + both(line("M34 41.5q5-2.6 10-.6", "#2d2627", 2.8)) + cheeks(62) +
    eyes(52) +
    both(
      `<rect x="30.5" y="45.5" width="17" height="13" rx="4.5" fill="#ffffff26" stroke="#3b3030" stroke-width="1.9"/>`,
    ) +
    line("M47.5 50h5", "#3b3030", 1.8) + line("M47.5 60q2.5 2 5 0", "#cd8860", 1.8) +
    line("M42 65.5q8 6.5 16 0", "#8f2e28", 2.4),
  girl: fill("M19 50C15 6 85 6 81 50Q84 72 74 78H26Q16 72 19 50Z", "#34242a") + body("#f2b83c") + neck +
    both(fill("M40 76L50 85Q42 93 35 85Q33 80 40 76Z", "#fffaf0")) + head("#fde0c4") +
    fill("M23 56C17 10 83 10 77 56Q72 48 71 39Q62 42 54 41L52 34L49 41Q38 42 29 39Q28 48 23 56Z", "#3f2b32") +
    line("M34 27Q42 21 52 22", "#6b4d57", 2) +
    [0, 1, 2, 3, 4].map((i) => dot(70 + 4 * Math.sin(i * 1.257), 31 - 4 * Math.cos(i * 1.257), 3, "#f0625a")).join("") +
    dot(70, 31, 2, "#ffe08a") + eyes(52) + nose + cheeks() + laugh(62.5),
  lad: body("#dd5a40") + fill("M28 78Q34 68 50 70Q66 68 72 78Q64 93 50 92Q36 93 28 78Z", "#bd432e") + neck +
    line("M43 90v9M57 90v9", "#fff3e0", 1.8) + head() +
    fill(
      "M24 51Q17 34 26 24L23 19L33 18Q40 10 52 12L58 8L61 14Q84 18 76 51L71 39L65 33L60 39L55 32L45 39L43 32L34 39L31 36Z",
      "#2b2430",
    ) +
    both(line("M35 44.5q4-2.2 8.5-.8", "#2b2430", 2.2)) + eyes(52) + cheeks() + nose + laugh(),
  rabbit:
    both(`<g transform="rotate(-10 38 40)">${oval(38, 23, 8, 20, "#fffdf8")}${oval(38, 24, 3.8, 14, "#f8b9b9")}</g>`) +
    body("#e8665c") +
    oval(50, 58, 28, 24, "#fffdf8") + eyes(56) + cheeks(65) + fill("M46.5 61h7L50 65Z", "#e8787c") +
    both(line("M50 65q-1 5-6 3", INK, 1.7)),
  cat: body("#3d8a5c") + both(fill("M22 46L23 16L45 30Z", "#ee9640") + fill("M27 36L27.5 24L37 30Z", "#fbd0b4")) +
    oval(50, 53, 30, 26, "#f3a24c") +
    line("M50 29v9M42 30l1.5 6M58 30l-1.5 6", "#c86e22", 2.8) + oval(50, 65, 16, 12, "#fff6e6") + smilingEyes(53) +
    fill("M46.5 58h7L50 62Z", "#d65f5f") +
    both(line("M50 62q-1 5-6.5 3", INK, 1.7) + line("M29 60l-13-2M29 65l-12 3", "#8a4e1c", 1.3)) +
    dot(50, 85, 5, "#f6c945"),
  crane: fill("M14 104Q18 84 39 82Q43 74 40 62H60Q57 74 61 82Q82 84 86 104Z", "#fffefb") +
    fill("M41 66H59Q58 75 60.5 82Q50 88 39.5 82Q42 75 41 66Z", "#33343f") +
    oval(50, 46, 26, 25, "#fffefb") + fill("M36 25Q50 16.5 64 25Q60 36 50 37Q40 36 36 25Z", "#de3b34") + eyes(47) +
    cheeks(56) +
    fill("M43.5 54Q50 48 56.5 54L50 75Z", "#f0b13c") + fill("M50 51Q54 51 56.5 54L50 75Z", "#dc9524"),
  panda: body("#33303a") + both(dot(27, 28, 11, "#33303a")) + oval(50, 51, 30, 27, "#fffefb") +
    both(
      `<g transform="rotate(25 37.5 51)">${oval(37.5, 51, 7, 9.5, "#33303a")}</g>` + dot(38.5, 50, 3, "#fff") +
        dot(39, 50, 1.7, INK) + oval(29, 63, 4.5, 3, "#f5897a88"),
    ) +
    oval(50, 60, 4.4, 3, "#33303a") + both(line("M50 63q-1 5-6 3", INK, 1.7)) +
    fill("M28 73Q50 85 72 73L74 82Q50 94 26 82Z", "#d8372f") + fill("M58 85h10l2 16H59Z", "#b92822"),
};
