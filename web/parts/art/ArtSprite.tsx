import { PORTRAITS } from "./portraits.ts";
import { BIRD, PAVILION, WAVES } from "./scenery.ts";
import { downward, stops } from "./strokes.ts";

/** Gradients only: a filter costs a slow phone too much. */
const PAINTS = [
  `<radialGradient id="felt" cy=".42" r=".72">${stops(["#27895f", "#1f7a55", "#156647", "#0b4631"])}</radialGradient>`,
  `<radialGradient id="glow">${stops(["#ffe9a8cc", "#ffd77055", "#ffd77000"])}</radialGradient>`,
  `<linearGradient id="wood" x2="1" y2=".5">${
    stops(["#7b3f1e", "#a9632f", "#8a4a23", "#b36e37", "#8a4a23", "#a25c2b", "#6e3619"])
  }</linearGradient>`,
  downward("brass", "#fff0b8", "#d9a648", "#8f5f1c"),
  downward("gold", "#fff8d6", "#ffdf85", "#f2b23c"),
  downward("lacquer", "#1c4a3b", "#0c2b22"),
  downward("cinnabar", "#dc3d2c", "#b7231c", "#8f1614"),
  downward("jade", "#4cc795", "#27a373", "#17825b"),
];

const DRAWINGS = {
  ...Object.fromEntries(Object.entries(PORTRAITS).map(([face, art]) => [`portrait-${face}`, art])),
  pavilion: PAVILION,
  bird: BIRD,
  waves: WAVES,
};

/** Every paint and drawing that others refer to by id. It holds nothing of a user's. */
const ART = PAINTS.join("") + Object.entries(DRAWINGS).map(([id, art]) => `<g id="${id}">${art}</g>`).join("");

/** Mount it once. */
export function ArtSprite() {
  return <svg class="tile-sprite" aria-hidden="true" dangerouslySetInnerHTML={{ __html: `<defs>${ART}</defs>` }} />;
}
