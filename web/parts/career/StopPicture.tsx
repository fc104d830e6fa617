import { wantArt } from "../art/later_art.ts";

/** The width that each needs, and what it stands on. */
const FRAMES: Record<string, [width: number, ground: string]> = {
  pagoda: [215, "#2a9468"],
  palace: [184, "#2a9468"],
  bridge: [230, "#1d6f8e"],
  square: [200, "#2a9468"],
  pavilion: [310, "#2a9468"],
};

/** A stop as a small picture, which fills its box. */
export function StopPicture({ stop }: { stop: string }) {
  const [width, ground] = FRAMES[stop];
  wantArt("landmarks");
  return (
    <svg class="stop-picture" viewBox="0 0 112 88" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
      <rect x="-200" y="-200" width="512" height="288" fill="#2a87a6" />
      <use href="#landmark-cloud" transform="translate(92 20) scale(.5)" />
      <use href="#landmark-cloud" transform="translate(18 30) scale(.4)" />
      <rect x="-200" y="74" width="512" height="15" fill={ground} />
      <use href={`#landmark-${stop}`} transform={`translate(56 79) scale(${112 / width})`} />
    </svg>
  );
}
