/** Drawings that a first visit does without. They join the page's sprites when something first refers to them. */

const SPRITES = {
  neighbours: () => import("./neighbours.ts").then(({ NEIGHBOUR_ART }) => NEIGHBOUR_ART),
  landmarks: () => import("./landmarks.ts").then(({ LANDMARK_ART }) => LANDMARK_ART),
};
const loading = new Map<string, Promise<void>>();

function mount(art: string) {
  document.body.insertAdjacentHTML(
    "beforeend",
    `<svg class="tile-sprite" aria-hidden="true"><defs>${art}</defs></svg>`,
  );
}

/** With no network, the picture stays an empty frame. */
export function wantArt(name: keyof typeof SPRITES) {
  if (!loading.has(name)) loading.set(name, SPRITES[name]().then(mount, () => {}));
}

export function wantedArtLoaded(): Promise<unknown> {
  return Promise.all(loading.values());
}
