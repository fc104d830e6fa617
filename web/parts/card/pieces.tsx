/** What the cards are made of. */

import { isNeighbour } from "core/faces.ts";
import { language, t } from "core/text/language.ts";
import { Crown } from "../art/Crown.tsx";
import { wantArt } from "../art/later_art.ts";
import { trayOutline } from "../art/scenery.ts";
import { groundOf, initialOf, type Person } from "../people/person.ts";
import { BELOW_BADGE, markOf, WRITTEN } from "../tiles/Tile.tsx";
import { type Picture, WIDTH } from "./picture.tsx";

export const INKS = {
  gold: "#ffdf85",
  ivory: "#fff7e0",
  edge: "#6b0f0c",
  red: "#b3211a",
  blue: "#1d5878",
  dark: "#3c2415",
  soft: "#6b4c24",
  paper: "#fcf4de",
  brass: "#d9ab55",
};

/** The last thing to add: the sky and its frame. `horizon` is where the sky is brightest. */
export function sunset(picture: Picture, height: number, horizon: number) {
  picture.height = height;
  picture.drawBehind(
    <>
      <linearGradient id="sunset" gradientUnits="userSpaceOnUse" x2="0" y2={2 * horizon}>
        {["#861513", "#b3271c", "#e06c34", "#b3271c", "#861513"].map((colour, at) => (
          <stop key={at} offset={at / 4} stop-color={colour} />
        ))}
      </linearGradient>
      <rect width={WIDTH} height={height} fill="url(#sunset)" />
      <path d={trayOutline(5, 5, WIDTH - 10, height - 10, 8)} fill="none" stroke="#f3c772" stroke-opacity="0.8" />
    </>,
  );
}

/** The sunset, with the game's name and a caption. `dates` have a line of their own, so that they are never cut. */
export function frame(picture: Picture, height: number, horizon: number, caption: string, dates?: string) {
  sunset(picture, height, horizon);
  picture.write(t("南昌麻将", "Nanchang Mahjong"), 20, 27, { size: 24, brush: true, colour: INKS.gold, room: 170 });
  const lettering = { size: 14, colour: "#ffe6b8", align: "right" } as const;
  picture.write(caption, WIDTH - 20, 27, { ...lettering, room: 175 });
  if (dates) picture.write(dates, WIDTH - 20, 48, { ...lettering, room: WIDTH - 40 });
}

export function paper(top: number, height: number) {
  return (
    <rect
      x="12"
      y={top}
      width={WIDTH - 24}
      height={height}
      rx="10"
      fill={INKS.paper}
      stroke={INKS.brass}
      stroke-width="1.5"
    />
  );
}

export function mat(top: number, height: number) {
  return <rect x="18" y={top} width={WIDTH - 36} height={height} rx="8" fill="url(#felt)" stroke="#0b4631" />;
}

/** Centred on (x, y). */
export function portrait(picture: Picture, person: Person, x: number, y: number, size: number, lit = false) {
  if (isNeighbour(person.face)) wantArt("neighbours");
  picture.draw(
    <g transform={`translate(${x} ${y}) scale(${size / 90})`}>
      <clipPath id="round">
        <circle r="45" />
      </clipPath>
      {lit && <circle r="53" fill="#ffd65e" opacity="0.3" />}
      <circle r="48.5" fill={lit ? "#ffd65e" : "#dcc48e"} />
      <circle r="45" fill={groundOf(person)} />
      <g clip-path="url(#round)">{person.face && <use href={`#portrait-${person.face}`} x="-50" y="-49" />}</g>
    </g>,
  );
  if (person.face) return;
  picture.write(initialOf(person.name), x, y, { size: size / 2, bold: true, colour: INKS.dark, align: "center" });
}

/** On a portrait of that place and size. */
export function crown(picture: Picture, x: number, y: number, size: number) {
  picture.draw(
    <g transform={`translate(${x} ${y}) scale(${size / 78}) rotate(-17) translate(-20 -60)`}>
      <Crown />
    </g>,
  );
}

/** Its top left corner is at (x, y). */
export function tile(picture: Picture, name: string, x: number, y: number, width: number, jing: string[], lit = false) {
  const mark = markOf(name, jing), transform = mark && BELOW_BADGE;
  picture.draw(
    <g transform={`translate(${x} ${y}) scale(${width / 100})`}>
      <rect y="8" width="100" height="138" rx="14" fill="#00120a" opacity="0.35" />
      <use href={`#tile-block-${mark ? "jing" : "plain"}`} />
      {lit && <use href="#tile-ring" />}
      <use href={`#tile-face-${name}`} transform={transform} />
      {mark && <use href={`#tile-mark-${mark}`} />}
      {language.value === "en" && WRITTEN.test(name) && <use href={`#tile-index-${name[0]}`} transform={transform} />}
    </g>,
  );
}

/** The year is given, since a picture is kept. */
export function dayOf(seconds: number): string {
  return new Date(seconds * 1000).toLocaleDateString(t("zh-CN", "en-GB"), {
    year: "numeric",
    month: "short",
    day: "numeric",
  });
}
