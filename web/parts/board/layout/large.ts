/**
 * Large mode. The other seats stand side by side at the top. Below them a band holds the jing, and one large place for
 * the latest discard, whoever threw it. There is no compass, no row of backs, and no room for old discards.
 */

import {
  between,
  type Box,
  box,
  CONTROL,
  FED_MELD,
  type Layout,
  LIFT,
  MELD_HEIGHT,
  type SeatBoxes,
  type Sitting,
  square,
  TILE_RATIO,
  UPPER_ROW,
} from "./boxes.ts";

/** From left to right. */
const OTHERS: Record<number, number[]> = { 2: [2], 3: [3, 1], 4: [3, 2, 1] };
const PAIR = 2 * CONTROL + 3;
const PORTRAIT = 42;
const PLATE = { width: 114, height: 44 };
const TRAY_ROW = 43;
const RACK_TILE = 30;
/** What a row of the hand needs beyond its tiles, to set the drawn one apart. */
const DRAWN_GAP = 7;

/** The melds take the height that they need, and leave the discards at least a row. */
function seatIn(area: Box, melds: number, bubble: Box): SeatBoxes {
  const { left, top, width, height } = area, low = height < 150 && width > 200;
  const plate = low
    ? box(left + 4, top + 8, 62, PORTRAIT + 40)
    : box(left + 1, top + 1, Math.min(width - 2, 160), PLATE.height);
  const room = low ? box(left + 69, top + 3, width - 70, height - 3) : box(left + 1, top + 48, width - 2, height - 48);
  const inRow = Math.max(1, Math.floor(room.width / (FED_MELD * 26 + 3)));
  const rowHeight = MELD_HEIGHT * Math.min(RACK_TILE, room.width / inRow / FED_MELD) + 2;
  const taken = Math.min(Math.ceil(melds / inRow) * rowHeight, room.height - TRAY_ROW - 2);
  return {
    mat: area,
    plate,
    bubble,
    rack: { ...room, height: taken },
    tray: box(room.left, room.top + taken + 2, room.width, room.height - taken - 2),
    paid: [room.left + room.width / 2, room.top + 2],
  };
}

function placesOf(near: SeatBoxes, area: Box, { players, racks }: Sitting): SeatBoxes[] {
  const others = OTHERS[players], step = (area.width + 4) / others.length;
  const seats = [1, 2, 3].map((position) => {
    const left = area.left + step * Math.max(0, others.indexOf(position));
    return seatIn({ ...area, left, width: step - 4 }, racks[position] ?? 0, near.bubble!);
  });
  return [near, ...seats];
}

function bubbleSize(tile: number) {
  return { width: tile + 9, height: tile * TILE_RATIO + 32 };
}

const COMMON = { large: true, portrait: PORTRAIT, edge: { top: -8, far: -4, near: -8, rim: 5 } };

export function largeUpright(width: number, height: number, sitting: Sitting): Layout {
  const [ownMelds] = sitting.racks, middle = width / 2;
  const handTile = Math.min(between(60, 68, (height - 664) / 60), (width - 3 - DRAWN_GAP) / 7 - 1);
  const handRow = handTile * TILE_RATIO + LIFT, handWidth = 7 * (handTile + 1) + DRAWN_GAP - 1;
  const hand = box(middle - handWidth / 2, height - 2 * handRow - 2, handWidth, 2 * handRow);
  const prompt = box(3, hand.top - 106, width - 6, 106), nearTop = prompt.top - PLATE.height;

  const size = bubbleSize(between(62, 72, Math.min((width - 360) / 30, (height - 600) / 64)));
  const bandTop = nearTop - 4 - size.height, side = middle - size.width / 2 - 6;
  const taken = UPPER_ROW[ownMelds] * (handTile + 1) + (ownMelds < 3 ? 10 : 0);
  const near: SeatBoxes = {
    plate: box(3, nearTop, PLATE.width, PLATE.height),
    bubble: box(middle - size.width / 2, bandTop, size.width, size.height),
    tray: box(PLATE.width + 7, nearTop, width - PLATE.width - 10, TRAY_ROW),
    rack: box(hand.left + taken, hand.top + LIFT, ownMelds ? hand.width - taken : 0, handRow - LIFT),
    paid: [116, hand.top - 4],
  };
  const seats = box(3, 4, width - 6, bandTop - 8), words = box(3, nearTop - 2, width - 6, hand.top - nearTop);
  return {
    ...COMMON,
    shape: "upright",
    width,
    height,
    jing: box(3, bandTop, side, size.height),
    corner: box(width - PAIR - 3, bandTop, PAIR, CONTROL),
    overview: box(width - PAIR - CONTROL - 6, bandTop, CONTROL, CONTROL),
    aside: box(width - CONTROL - 3, hand.top - PAIR, CONTROL, PAIR),
    compass: box(width - 3 - side, bandTop + CONTROL + 4, side, size.height - CONTROL - 4),
    prompt,
    hand,
    overlay: seats,
    reasons: seats,
    coach: words,
    marked: words,
    win: {
      seal: square([middle, prompt.top - 150], 56),
      banner: box(0, prompt.top - 104, width, 104),
      note: box(182, hand.top - 80, width - 186, 70),
      hand: box(2, hand.top + 2, width - 4, height - hand.top - 2),
      tile: Math.min((width - 6) / 8.45, (height - hand.top - 44) / 2 / TILE_RATIO),
    },
    places: placesOf(near, seats, sitting),
    handTile,
    trayTile: 36,
  };
}

export function largeWide(width: number, height: number, sitting: Sitting): Layout {
  const [ownMelds] = sitting.racks;
  const handTile = Math.min(between(62, 70, (height - 340) / 60), (width - 5 - DRAWN_GAP) / 14 - 1);
  const rowWidth = 14 * (handTile + 1) + DRAWN_GAP - 1, rowLeft = (width - rowWidth) / 2;
  const meldsWidth = 3 * ownMelds * (handTile + 1), handHeight = handTile * TILE_RATIO + LIFT;
  const hand = box(rowLeft + meldsWidth, height - handHeight - 2, rowWidth - meldsWidth, handHeight);

  const size = bubbleSize(between(72, 96, (height - 380) / 160)), bandTop = hand.top - size.height;
  const bubble = box(356, bandTop, size.width, size.height), promptLeft = bubble.left + size.width + 6;
  const near: SeatBoxes = {
    plate: box(4, hand.top - PLATE.height, PLATE.width, PLATE.height),
    bubble,
    tray: box(4, bandTop, 124, size.height - PLATE.height - 3),
    rack: box(rowLeft, hand.top + LIFT, Math.max(0, meldsWidth - 6), handHeight - LIFT),
    paid: [190, hand.top - 4],
  };
  const seats = box(4, 4, width - PAIR - 14, bandTop - 8);
  const words = box(promptLeft, bandTop - 18, width - 4 - promptLeft, size.height + 16);
  return {
    ...COMMON,
    shape: "sideways",
    width,
    height,
    jing: box(209, bandTop, 143, size.height),
    corner: box(width - PAIR - 4, 4, PAIR, CONTROL),
    overview: box(132, hand.top - CONTROL, 73, CONTROL),
    aside: box(width - PAIR - 4, CONTROL + 8, PAIR, CONTROL),
    compass: box(132, bandTop, 73, size.height - CONTROL - 3),
    prompt: box(promptLeft, bandTop, width - 4 - promptLeft, size.height),
    hand,
    overlay: seats,
    reasons: seats,
    coach: words,
    marked: words,
    win: {
      seal: square([350, hand.top - 64], 58),
      banner: box(promptLeft, hand.top - 144, width - promptLeft, 104),
      note: box(promptLeft, hand.top - 46, width - promptLeft, 44),
      hand: box(rowLeft, hand.top, rowWidth, height - hand.top),
      tile: Math.min(rowWidth / 15, (height - hand.top - 24) / TILE_RATIO),
    },
    places: placesOf(near, seats, sitting),
    handTile,
    trayTile: between(36, 46, (height - 340) / 200),
  };
}
