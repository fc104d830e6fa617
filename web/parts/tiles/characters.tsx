/** The faces that are written: the 万 suit, the winds and the dragons. */

import type { JSX } from "preact";
import { Glyph } from "./Glyph.tsx";
import { BLUE, GREEN, INK, RED } from "./paint.ts";

export const CHARACTERS = [..."一二三四五六七八九"].map((numeral) => (
  <g key={numeral}>
    <Glyph character={numeral} y={31} width={64} height={52} paint={INK} weight={2.8} />
    <Glyph character="萬" y={87.5} width={78} height={64} paint={RED} weight={0.9} />
  </g>
));

const wind = (character: string) => (
  <Glyph
    character={character}
    y={65}
    width={86}
    height={96}
    paint={INK}
    weight={2}
  />
);

export const HONOURS: Record<string, JSX.Element> = {
  E: wind("東"),
  S: wind("南"),
  W: wind("西"),
  N: wind("北"),
  C: <Glyph character="中" y={63} width={92} height={104} paint={RED} weight={3.4} />,
  F: <Glyph character="發" y={62} width={90} height={102} paint={GREEN} weight={1.2} />,
  P: (
    <g fill="none" stroke={BLUE} stroke-linejoin="round">
      <rect x="17" y="15" width="66" height="94" rx="4" stroke-width="6" />
      <path d="M35 25h30a8 8 0 0 0 8 8v58a8 8 0 0 0-8 8H35a8 8 0 0 0-8-8V33a8 8 0 0 0 8-8z" stroke-width="2.6" />
      <path d="M18 16h11L18 27zM82 16H71l11 11zM18 108h11L18 97zM82 108H71l11-11z" fill={BLUE} />
    </g>
  ),
};
