/** The page that make_pictures.py photographs: the icons and the share card, made of the game's own tiles. */

import { type ComponentChildren, render } from "preact";
import { RED } from "../web/parts/tiles/paint.ts";
import { TileSprite } from "../web/parts/tiles/TileSprite.tsx";

const LETTERING = "#ffe08a";

interface Place {
  x: number;
  y: number;
  scale: number;
  turn: number;
}

/** A tile centred on (x, y). Without a face it is the golden 精 that stands for Nanchang's game. */
function Laid({ face, x, y, scale, turn }: Place & { face?: string }) {
  return (
    <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${scale}) translate(-50 -69)`} filter="url(#shadow)">
      <use href={`#tile-block-${face ? "plain" : "jing"}`} />
      {face
        ? <use href={`#tile-face-${face}`} />
        : <text x="50" y="91" font-size="82" fill={RED} stroke={RED} stroke-width="1.2">精</text>}
    </g>
  );
}

function Felt(
  { id, width, height, children }: { id: string; width: number; height: number; children: ComponentChildren },
) {
  return (
    <svg
      id={id}
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      font-family="Title"
      text-anchor="middle"
    >
      <rect width={width} height={height} fill="url(#felt)" />
      {children}
    </svg>
  );
}

render(
  <>
    <TileSprite />
    <svg width="0" height="0">
      <radialGradient id="felt" r="0.7">
        <stop stop-color="#1f805b" />
        <stop offset="1" stop-color="#0d4a36" />
      </radialGradient>
      <filter id="shadow" x="-30%" y="-30%" width="160%" height="160%">
        <feDropShadow dx="0" dy="3" stdDeviation="3" flood-color="#00140b" flood-opacity="0.55" />
      </filter>
    </svg>
    {/* Both tiles lie within the middle 80%, the circle that a launcher's mask always spares. */}
    <Felt id="icon" width={512} height={512}>
      <Laid face="1s" x={182} y={250} scale={1.72} turn={-11} />
      <Laid x={329} y={266} scale={1.72} turn={9} />
    </Felt>
    {/* WeChat shows only the square in the middle, from x = 285 to 915. */}
    <Felt id="share" width={1200} height={630}>
      <rect
        x="20"
        y="20"
        width="1160"
        height="590"
        rx="26"
        fill="none"
        stroke={LETTERING}
        stroke-opacity="0.4"
        stroke-width="2"
      />
      <Laid face="8s" x={105} y={400} scale={1} turn={-14} />
      <Laid face="9m" x={205} y={250} scale={1} turn={9} />
      <Laid face="F" x={995} y={250} scale={1} turn={-9} />
      <Laid face="5p" x={1095} y={400} scale={1} turn={14} />
      <Laid face="1s" x={428} y={240} scale={1.8} turn={-11} />
      <Laid face="1p" x={772} y={240} scale={1.8} turn={11} />
      <Laid x={600} y={212} scale={2} turn={0} />
      <text
        x="600"
        y="535"
        font-size="138"
        fill={LETTERING}
        stroke={LETTERING}
        stroke-width="3.5"
        stroke-linejoin="round"
        filter="url(#shadow)"
      >
        南昌麻将
      </text>
    </Felt>
  </>,
  document.body,
);
