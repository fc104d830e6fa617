/** The card of one win: its winner and its name in a burst of light, and the hand laid open. */

import { facesOf } from "core/faces.ts";
import type { Settlement, WinSummary } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { signed, term, tileName, winName } from "core/text/words.ts";
import { Pavilion } from "../art/Pavilion.tsx";
import { TILE_RATIO } from "../board/layout/boxes.ts";
import { winningPlace } from "../tiles/WinningHand.tsx";
import { Picture, WIDTH } from "./picture.tsx";
import { crown, dayOf, frame, INKS, mat, paper, portrait, tile } from "./pieces.tsx";
import { mannerOf } from "./words.ts";

const [MIDDLE, FACE_Y, HORIZON] = [WIDTH / 2, 112, 276];
const [RAYS, RAY_LENGTH] = [20, 230];
const [ROW_WIDTH, WIDEST_TILE, SET_GAP, CAPTION_HEIGHT] = [338, 44, 6, 21];

/** Each tile, and what it stands for. */
type TileSet = WinSummary["groups"][number];

function sky() {
  const rim = (ray: number) =>
    [Math.cos, Math.sin].map((part) => RAY_LENGTH * part(2 * Math.PI * ray / RAYS)).join(" ");
  const rays = Array.from({ length: RAYS }, (_, ray) => `M0 0L${rim(ray)}L${rim(ray + 0.45)}Z`).join("");
  return (
    <>
      <g transform={`translate(${MIDDLE} ${FACE_Y})`}>
        <path d={rays} fill="url(#glow)" opacity="0.55" />
      </g>
      <g transform="translate(262 96) scale(0.39)" opacity="0.7">
        <Pavilion ink="#ffd98a" wall="#a51e19" roof="#7d1411" />
      </g>
      <circle cx="72" cy="130" r="35" fill="url(#brass)" />
      <circle cx="72" cy="130" r="32" fill="url(#cinnabar)" />
      <circle cx="72" cy="130" r="28.5" fill="none" stroke="#ffd98a" stroke-opacity="0.7" />
    </>
  );
}

/** Two rows, as even as they can be with no set parted. */
function inRows(sets: TileSet[]): TileSet[][] {
  const longer = (cut: number) => Math.max(sets.slice(0, cut).flat().length, sets.slice(cut).flat().length);
  const [cut] = sets.map((_, at) => at).sort((a, b) => longer(a) - longer(b));
  return [sets.slice(0, cut), sets.slice(cut)];
}

/** Gives its height. */
function openHand(picture: Picture, win: WinSummary, melds: string[][], jing: string[], top: number): number {
  const rows = inRows([...win.groups, ...melds.map((meld): TileSet => meld.map((name) => [name, name]))]);
  const gaps = (row: TileSet[]) => SET_GAP * (row.length - 1), winning = winningPlace(win);
  const width = Math.min(WIDEST_TILE, ...rows.map((row) => (ROW_WIDTH - gaps(row)) / row.flat().length));
  const pitch = width * TILE_RATIO + CAPTION_HEIGHT, height = 14 + rows.length * pitch;
  picture.draw(mat(top, height));
  rows.forEach((row, down) => {
    const y = top + 12 + down * pitch;
    let x = MIDDLE - (width * row.flat().length + gaps(row)) / 2;
    for (const set of row) {
      for (const placed of set) {
        const [name, role] = placed;
        tile(picture, name, x, y, width, jing, placed === winning);
        const caption = name !== role ? t(`当${tileName(role)}`, `as ${role}`) : placed === winning && term("win");
        const lettering = { size: Math.min(13, width / 3.1), bold: true, colour: "#ffe9a8", align: "center" } as const;
        if (caption) picture.write(caption, x + width / 2, y + pitch - 9, lettering);
        x += width;
      }
      x += SET_GAP;
    }
  });
  return height;
}

export function handPicture(settlement: Settlement, win: WinSummary, names: string[], at?: number): Picture {
  const { players, dealer, hands, jing, points } = settlement, { seat, giver, way, gain } = win;
  const picture = new Picture(), onSky = { colour: INKS.gold, edge: INKS.edge, align: "center", room: 340 } as const;
  portrait(picture, { name: names[seat], face: facesOf(players)[seat] }, MIDDLE, FACE_Y, 88, true);
  crown(picture, MIDDLE, FACE_Y, 88);
  picture.write("胡", 72, 129, { ...onSky, size: 40, brush: true });
  picture.write(names[seat], MIDDLE, 182, { ...onSky, colour: INKS.ivory, size: 22, bold: true });
  picture.write(winName(win), MIDDLE, 232, { ...onSky, size: 64, brush: true, lines: 2 });

  const source = giver === null
    ? t(`自己摸到${tileName(win.tile)}`, `Drew the ${tileName(win.tile)}`)
    : way === "robbed_kong"
    ? t(`抢${names[giver]}的杠`, `Robbed the kong of ${names[giver]}`)
    : t(`${names[giver]}点炮`, `Fed by ${names[giver]}`);
  const manner = mannerOf({ way, as_dealer: seat === dealer }), plain = { size: 15, colour: INKS.soft, room: 190 };
  picture.write(manner[0].toUpperCase() + manner.slice(1), 28, HORIZON + 24, {
    ...plain,
    size: 20,
    bold: true,
    colour: INKS.dark,
  });
  picture.write(source, 28, HORIZON + 54, { ...plain, lines: 2 });
  picture.write(signed(gain), 362, HORIZON + 38, { size: 52, bold: true, colour: INKS.red, align: "right", room: 136 });
  let bottom = HORIZON + 76;
  bottom += openHand(picture, win, hands[seat].melds, jing, bottom);
  if (points[seat] !== gain) {
    const whole = t(
      `胡牌 ${signed(gain)}，算上其他输赢，这一局共 ${signed(points[seat])}`,
      `${signed(gain)} for the win, ${signed(points[seat])} for the whole deal`,
    );
    picture.write(whole, MIDDLE, bottom + 17, { ...plain, align: "center", room: 340 });
    bottom += 28;
  }
  picture.drawBehind(paper(HORIZON, bottom + 6 - HORIZON));
  picture.drawBehind(sky());
  frame(picture, bottom + 18, HORIZON, at ? dayOf(at) : "");
  return picture;
}
