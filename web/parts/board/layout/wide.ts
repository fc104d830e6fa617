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
} from "./boxes.ts";

/** From this height the prompt has a strip of its own. Below it, the prompt lies at the right of the near tray. */
const ROOMY = 440;
const PLATE_WIDTH = 62;
const PAIR = 2 * CONTROL + 4;

/** A phone on its side, or a larger screen: the side seats at the edges, and the hand in one row. */
export function wide(width: number, height: number, { players, racks: [ownMelds] }: Sitting): Layout {
  const roomy = height >= ROOMY, middle = width / 2;
  const handLeft = 84;
  const handTile = Math.min(54, Math.floor((width - handLeft - 32) / 14) - 1);
  const rowWidth = 14 * (handTile + 1) + 20, rowLeft = Math.max(handLeft, middle - rowWidth / 2);
  const meldsWidth = 3 * ownMelds * (handTile + 1), handHeight = handTile * TILE_RATIO + LIFT;
  const hand = box(
    rowLeft + meldsWidth,
    height - handHeight - (roomy ? 13 : 8),
    rowWidth - meldsWidth,
    handHeight,
  );
  const prompt = roomy ? box(106, hand.top - 82, width - 212, 82) : box(middle + 136, hand.top - 94, middle - 142, 96);

  const portrait = roomy ? 60 : 50, plateHeight = portrait + 33;
  const farRack = roomy ? box(middle - 250, 68, 500, 38) : box(342, 12, width - 342 - PAIR - 20, 37);
  const top = players === 3 ? (roomy ? 76 : 54) : farRack.top + farRack.height + 3;
  const bottom = (roomy ? prompt.top : hand.top) - 2, depth = bottom - top;
  const row = players === 3 ? 0.36 * depth : 0.245 * depth - 3;
  const [bandTop, nearTop] = [players === 3 ? top : top + row + 4, bottom - row];
  const band = nearTop - 4 - bandTop, radius = Math.min(band / 2 + 2, roomy ? 58 : 51);
  const reach = roomy ? 204 : 170, bubbleWidth = 56;
  const sideTop = roomy ? Math.max(bandTop - 20, 130) : 58, rackLeft = 136;
  const bubble = box(middle - reach - 6 - bubbleWidth, sideTop + (roomy ? 6 : 4), bubbleWidth, 90);
  const rackTop = bubble.top + bubble.height + 3;

  const left: SeatBoxes = {
    plate: box(roomy ? 8 : 4, sideTop, PLATE_WIDTH, plateHeight),
    bubble,
    backs: roomy ? box(88, sideTop - 8, 62, 150) : box(68, 58, 44, 104),
    tray: box(middle - reach, bandTop, reach - radius - 4, band),
    rack: roomy
      ? box(rackLeft, rackTop, middle - reach - rackLeft - 6, bottom - rackTop)
      : box(104, rackTop, 84, bottom - rackTop),
    paid: roomy ? [150, sideTop + 10] : [122, sideTop + 4],
  };
  const right = mirrored(left, width);
  // Below it lie the buttons.
  if (!roomy) {
    right.rack = box(
      middle + reach + bubbleWidth + 9,
      54,
      middle - reach - bubbleWidth - 122,
      prompt.top - 56,
    );
  }
  const across: SeatBoxes = {
    plate: box(roomy ? middle - portrait / 2 : 216, 3, portrait + 72, portrait),
    bubble: roomy ? box(middle + reach + 6, top - 2, bubbleWidth, 90) : bubble,
    tray: box(middle - 124, top, 248, row),
    fullTray: box(middle - reach, top, 2 * reach, row),
    rack: farRack,
    paid: roomy ? [middle, 68] : [middle + 60, 14],
  };
  const nearLeft = roomy ? middle - reach : 194;
  const near: SeatBoxes = {
    plate: box(10, height - plateHeight - 3, PLATE_WIDTH, plateHeight),
    tray: box(middle - 124, nearTop, 248, row),
    fullTray: box(nearLeft, nearTop, (roomy ? middle + reach : prompt.left - 4) - nearLeft, row),
    rack: box(rowLeft, hand.top + LIFT, Math.max(0, meldsWidth - 6), handHeight - LIFT),
    paid: [140, hand.top - 4],
  };
  let compass = square([middle, bandTop + band / 2], radius);
  if (players === 2) {
    // Two players throw up to 42 tiles each, so their trays share the middle.
    const [trayLeft, trayWidth, trayHeight] = [middle - (roomy ? 130 : 186), roomy ? 334 : 318, depth / 2 - 3];
    compass = square([trayLeft - radius - 14, top + depth / 2], radius);
    across.tray = across.fullTray = box(trayLeft, top, trayWidth, trayHeight);
    near.tray = near.fullTray = box(trayLeft, bottom - trayHeight, trayWidth, trayHeight);
    across.bubble = box(trayLeft + trayWidth + 8, top + 2, bubbleWidth, 90);
  }
  const asideTop = sideTop + plateHeight + 6;
  return {
    shape: roomy ? "roomy" : "sideways",
    width,
    height,
    edge: roomy ? { top: 50, far: 132, near: 2, rim: 15 } : { top: 0, far: 92, near: -4, rim: 11 },
    jing: box(4, 4, 206, 46),
    corner: box(width - PAIR - 5, 5, PAIR, CONTROL),
    aside: roomy ? box(width - 2 * PAIR - 9, 5, PAIR, CONTROL) : box(6, asideTop, CONTROL, PAIR),
    compass,
    prompt,
    hand,
    overlay: box(middle - 200, roomy ? 56 : 4, roomy ? 560 : middle + 196 - PAIR - 8, prompt.top + (roomy ? -58 : -6)),
    // A hint above 胡 stands taller than the prompt.
    reasons: roomy
      ? box(middle - reach, 66, 2 * reach, prompt.top - 92)
      : box(middle - reach, 54, prompt.left - 4 - (middle - reach), bottom - 56),
    coach: roomy
      ? box(middle - 250, 66, 500, hand.top - 68)
      : box(middle + reach + 4, 52, middle - reach - 8, hand.top - 54),
    marked: box(handLeft - 8, hand.top + 2, width - handLeft + 4, height - hand.top - 4),
    win: {
      seal: square(roomy ? [middle, top + 68] : [middle - 168, top + 84], 58),
      banner: roomy ? box(middle - 200, top + 128, 400, 108) : box(middle - 104, top + 36, 340, 98),
      note: box(middle - 110, hand.top - 54, 220, 46),
      hand: box(rowLeft, hand.top, rowWidth, height - hand.top),
      tile: Math.min(rowWidth / 15, (height - hand.top - 24) / TILE_RATIO),
    },
    pavilion: roomy
      ? box(160, 70, between(90, 130, (width - 844) / 70), 92)
      : box(right.rack.left - 24, 56, right.rack.width + 24, 72),
    verse: roomy && players === 4 ? [middle + 136, top + 18] : undefined,
    places: [near, right, across, left],
    portrait,
    handTile,
    trayTile: roomy ? 33 : 28,
  };
}
