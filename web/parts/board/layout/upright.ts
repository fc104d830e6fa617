import {
  between,
  box,
  CONTROL,
  type Layout,
  LIFT,
  mirrored,
  type SeatBoxes,
  type Sitting,
  square,
  TILE_RATIO,
  UPPER_ROW,
} from "./boxes.ts";

const PLATE_WIDTH = 60;
const PAIR = 2 * CONTROL + 3;

/** From the top: the jing and the far seat, its rack, three rows of trays, the prompt, and the hand in two rows. */
export function upright(width: number, height: number, { players, racks: [ownMelds] }: Sitting): Layout {
  const [wider, taller, middle] = [(width - 360) / 30, (height - 600) / 64, width / 2];
  const margin = between(9, 13, wider);
  const handTile = Math.min(60, Math.floor((width - 2 * margin - 12) / 7) - 1);
  const handRow = handTile * TILE_RATIO + LIFT, handWidth = 7 * (handTile + 1) + 12;
  const hand = box(middle - handWidth / 2, height - 2 * handRow - 9, handWidth, 2 * handRow);
  const promptHeight = between(94, 110, (height - 664) / 100);
  const prompt = box(PLATE_WIDTH + 12, hand.top - promptHeight, width - PLATE_WIDTH - 12 - margin, promptHeight);

  const portrait = between(46, 52, Math.min(wider, taller));
  const plateHeight = portrait + 33;
  const farRack = box(22, 57, width - 44, between(31, 38, taller));
  const top = farRack.top + farRack.height + 4, depth = prompt.top - 2 - top;
  const band = 0.39 * depth, row = (depth - band) / 2 - 4;
  const [bandTop, nearTop] = [top + row + 4, top + row + band + 8];
  const radius = Math.min(band / 2, between(50, 55, wider));
  const bubbleWidth = between(50, 56, Math.min(wider, taller)), inner = PLATE_WIDTH + 11 + bubbleWidth;
  const sideTop = players === 3 ? farRack.top + 6 : top;
  const trayTop = players === 3 ? sideTop + Math.max(plateHeight, 2 * radius) + 4 : bandTop;
  const outer = 36, trayHeight = nearTop - 4 - trayTop;
  const bubble = box(PLATE_WIDTH + 8, sideTop, bubbleWidth, Math.min(row + 2, 90));

  const left: SeatBoxes = {
    plate: box(3, sideTop, PLATE_WIDTH, plateHeight),
    bubble,
    backs: box(12, trayTop + 2, 21, Math.min(trayHeight - 2, 140)),
    // With three, the compass moves up, and leaves its room to the longer rows of discards.
    tray: box(outer, trayTop, middle - (players === 3 ? 0 : radius) - 3 - outer, trayHeight),
    rack: box(margin + 2, nearTop, inner - margin - 6, row + 2),
    paid: [PLATE_WIDTH + 46, sideTop + 6],
  };
  const right = mirrored(left, width);
  const jing = box(3, 3, between(146, 160, wider), 43);
  const farLeft = Math.max(jing.width + 7, middle - portrait / 2);
  const farTray = players === 2
    ? box(18, top, width - 36 - bubbleWidth - 4, row)
    : box(inner, top, width - 2 * inner, row);
  const across: SeatBoxes = {
    plate: box(farLeft, 4, Math.min(width - PAIR - 5 - farLeft, portrait + 84), portrait),
    bubble: { ...bubble, left: farTray.left + farTray.width + 3 },
    tray: farTray,
    rack: farRack,
    paid: [middle, farRack.top + 2],
  };
  const taken = UPPER_ROW[ownMelds] * (handTile + 1) + (ownMelds < 3 ? 10 : 0);
  const near: SeatBoxes = {
    plate: box(5, hand.top + 2 - plateHeight, PLATE_WIDTH, plateHeight),
    tray: players === 2 ? box(18, nearTop, width - 36, row) : box(inner, nearTop, width - 2 * inner, row),
    rack: box(hand.left + taken, hand.top + LIFT, ownMelds ? hand.width - taken : 0, handRow - LIFT),
    paid: [PLATE_WIDTH + 64, hand.top - 4],
  };
  return {
    shape: "upright",
    width,
    height,
    edge: { top: 47, far: 8, near: -6, rim: 11 },
    jing,
    corner: box(width - PAIR - 3, 2, PAIR, CONTROL),
    aside: box(width - CONTROL - margin, hand.top - PAIR, CONTROL, PAIR),
    compass: square([middle, players === 3 ? sideTop + radius : bandTop + band / 2], radius),
    prompt,
    hand,
    overlay: box(8, 56, width - 16, prompt.top - 58),
    reasons: box(8, bandTop + 2, width - 16, hand.top - 110 - bandTop),
    coach: box(8, bandTop + 2, width - 16, hand.top - 3 - bandTop),
    marked: box(3, hand.top + 3, width - 6, height - hand.top - 5),
    win: {
      seal: square([middle, bandTop + band / 2 - 10], 60),
      banner: box(0, nearTop - 14, width, Math.min(112, row + 22)),
      note: box(182, hand.top - 62, width - 190, 46),
      hand: box(4, hand.top + 2, width - 8, height - hand.top - 2),
      tile: Math.min((width - 10) / 8.45, (height - hand.top - 40) / 2 / TILE_RATIO),
    },
    pavilion: players === 2
      ? box(14, bandTop + 10, middle - radius - 20, band - 20)
      : box(right.rack.left, nearTop + row - 64, right.rack.width, 66),
    places: [near, right, across, left],
    portrait,
    handTile,
    trayTile: between(28, 33, (height - 664) / 120),
  };
}
