/** The card of a match or a pad: the champion under 滕王阁, everybody's row, and the best hand. */

import type { CardHand, CardRow, ResultCard } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { dealCount, signed, winName } from "core/text/words.ts";
import { Pavilion } from "../art/Pavilion.tsx";
import { TILE_RATIO } from "../board/layout/boxes.ts";
import type { Person } from "../people/person.ts";
import { measure } from "./lettering.ts";
import { Picture } from "./picture.tsx";
import { crown, dayOf, frame, INKS, mat, paper, portrait, tile } from "./pieces.tsx";
import { headline, inheritedNote, mannerOf, titleName } from "./words.ts";

const HORIZON = 186;
const [HEADS_HEIGHT, ROW_HEIGHT, TAG_HEIGHT] = [30, 48, 21];
const [NAME_X, TAGS_END, TOTAL_X] = [88, 366, 364];
const COUNTS_X = [210, 246, 284];
/** The centres and the size of one to four champions' portraits. */
const PODIUMS = [
  { size: 84, places: [[63, 124]] },
  { size: 56, places: [[47, 100], [80, 148]] },
  { size: 46, places: [[64, 96], [40, 152], [90, 152]] },
  { size: 42, places: [[40, 96], [88, 96], [40, 152], [88, 152]] },
];

const SKYLINE = (
  <>
    <circle cx="318" cy="112" r="90" fill="url(#glow)" opacity="0.6" />
    <circle cx="334" cy="102" r="27" fill="#ffdd94" opacity="0.9" />
    <g transform="translate(216 85) scale(0.55)">
      <Pavilion ink="#ffd98a" wall="#9c1c16" roof="#6f1210" />
    </g>
  </>
);

function champions(picture: Picture, rows: CardRow[], people: Person[]) {
  const winners = rows.filter(({ titles }) => titles.includes("big_winner"));
  const leaders = (winners.length ? winners : rows.filter(({ rank }) => rank === 1)).map(({ place }) => people[place]);
  const { total } = rows[0], { size, places } = PODIUMS[Math.min(leaders.length, PODIUMS.length) - 1];
  places.forEach(([x, y], at) => {
    portrait(picture, leaders[at], x, y, size, true);
    if (winners.length) crown(picture, x, y, size);
  });
  const onSky = { colour: INKS.gold, edge: INKS.edge };
  const names = total ? leaders.map(({ name }) => name).join(t("、", ", ")) : t("不输不赢", "Nobody lost");
  picture.write(headline(total, winners.length > 0), 116, 82, { ...onSky, size: 42, brush: true, room: 146 });
  picture.write(names, 120, 125, { ...onSky, colour: INKS.ivory, size: 21, bold: true, room: 136, lines: 2 });
  picture.write(signed(total), 120, 163, { ...onSky, size: 36, bold: true, room: 94 });
}

/** Titles and remarks, in as many lines as they need. Gives the height that they took. */
function tags(picture: Picture, { titles, inherited }: CardRow, top: number): number {
  const all = [
    ...titles.map((title) => [titleName(title), title === "top_feeder" ? INKS.blue : INKS.red]),
    ...inherited ? [[inheritedNote(inherited), INKS.soft]] : [],
  ];
  const lettering = { size: 12.5, bold: true, colour: "#fff" };
  let [x, y] = [NAME_X, top];
  for (const [text, colour] of all) {
    const width = measure(text, lettering) + 10;
    if (x + width > TAGS_END) [x, y] = [NAME_X, y + TAG_HEIGHT];
    picture.draw(<rect x={x} y={y} width={width} height="18" rx="4" fill={colour} />);
    picture.write(text, x + 5, y + 9, lettering);
    x += width + 4;
  }
  return all.length && y + TAG_HEIGHT - top;
}

/** Gives its height. Where all are level, none is `ranked`. */
function standing(picture: Picture, row: CardRow, person: Person, top: number, ranked: boolean): number {
  const tagsHeight = tags(picture, row, top + 38);
  const height = tagsHeight ? 40 + tagsHeight : ROW_HEIGHT;
  const middle = top + height / 2, line = tagsHeight ? top + 20 : middle;
  picture.drawBehind(
    row.rank === 1 && row.total > 0
      ? <rect x="18" y={top + 1} width="354" height={height - 1} rx="9" fill="#ffe7a3" />
      : <path d={`M18 ${top}h354`} stroke="#ead9ad" />,
  );
  if (ranked) picture.write(String(row.rank), 31, middle, { size: 18, bold: true, colour: INKS.soft, align: "center" });
  portrait(picture, person, 62, middle, 37);
  picture.write(person.name, NAME_X, line, { size: 18, bold: true, colour: INKS.dark, room: 106, lines: 2 });
  [row.wins, row.self_draws, row.wins_given].forEach((count, at) =>
    picture.write(String(count), COUNTS_X[at], line, { size: 18, colour: INKS.dark, align: "center", room: 28 })
  );
  const colour = row.total > 0 ? INKS.red : row.total < 0 ? INKS.blue : INKS.dark;
  picture.write(signed(row.total), TOTAL_X, line, { size: 24, bold: true, colour, align: "right", room: 66 });
  return height;
}

/** Gives its height. */
function bestHand(picture: Picture, best: CardHand, winner: string, top: number): number {
  const { tiles, jing } = best, height = tiles.length ? 146 : 84;
  const gain = { size: 26, bold: true, colour: INKS.gold, room: 108 }, plain = { size: 14, colour: INKS.ivory };
  picture.draw(mat(top, height));
  picture.write(t("最大一手", "Best hand"), 28, top + 22, { size: 22, brush: true, colour: INKS.gold, room: 108 });
  if (!tiles.length) {
    picture.write(`${winner} · ${mannerOf(best)}`, 28, top + 48, { ...plain, room: 334 });
    picture.write(winName(best), 28, top + 67, { ...plain, room: 334 });
    picture.write(signed(best.gain), TOTAL_X - 2, top + 22, { ...gain, align: "right" });
    return height;
  }
  picture.write(winner, 28, top + 56, { ...plain, bold: true, size: 17, room: 108 });
  picture.write(mannerOf(best), 28, top + 83, { ...plain, room: 108, lines: 2 });
  picture.write(signed(best.gain), 28, top + 120, gain);
  picture.write(winName(best), 142, top + 22, { ...plain, bold: true, size: 18, room: 222, lines: 2 });
  const across = Math.ceil(tiles.length / 2), width = 224 / across, pitch = width * TILE_RATIO + 6;
  tiles.forEach((name, at) => {
    const [x, y] = [140 + at % across * width, top + 92 + (Math.floor(at / across) - 1) * pitch];
    tile(picture, name, x, y, width, jing, at === tiles.length - 1);
  });
  return height;
}

/** `people` go with the card's players, and `bestWinner` is what to call whoever won the best hand. */
export function resultPicture(
  { at, played, deals, rows, best }: ResultCard,
  people: Person[],
  bestWinner: string,
  [caption, dates]: [string, string?] = [
    `${dayOf(played ? Date.parse(`${played}T12:00`) / 1000 : at)} · ${dealCount(deals)}`,
  ],
): Picture {
  const picture = new Picture(), head = { size: 13, colour: INKS.soft }, headsY = HORIZON + 16;
  [t("胡", "Won"), t("自摸", "Self"), t("点炮", "Fed")].forEach((name, column) =>
    picture.write(name, COUNTS_X[column], headsY, { ...head, align: "center" })
  );
  picture.write(t("总分", "Total"), TOTAL_X, headsY, { ...head, align: "right" });
  let bottom = HORIZON + HEADS_HEIGHT;
  for (const row of rows) bottom += standing(picture, row, people[row.place], bottom, rows[0].total > 0);
  if (best) bottom += 4 + bestHand(picture, best, bestWinner, bottom + 4);
  picture.drawBehind(paper(HORIZON, bottom + 6 - HORIZON));
  picture.drawBehind(SKYLINE);
  champions(picture, rows, people);
  frame(picture, bottom + 18, HORIZON, caption, dates);
  return picture;
}
