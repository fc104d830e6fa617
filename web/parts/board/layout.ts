/**
 * Where everything lies. The table is laid out in boxes that never overlap, on a stage that is at least as large as
 * a small phone and is then scaled to the screen. Tiles shrink to fit their box, so a full table still fits.
 */

export const TILE_RATIO = 1.38;

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Place {
  plate: Box;
  rack: Box;
  river: Box;
}

export interface Layout {
  upright: boolean;
  width: number;
  height: number;
  jing: Box;
  corner: Box;
  centre: Box;
  prompt: Box;
  hand: Box;
  /** For panels that the player opens. It leaves the jing, the buttons and the hand in sight. */
  overlay: Box;
  /** By position: near, right, across, left. */
  places: Place[];
  handTile: number;
  largestTile: number;
}

const EDGE = 8;
export const LIFT = 10;

const POSITIONS: Record<number, number[]> = { 2: [0, 2], 3: [0, 1, 3], 4: [0, 1, 2, 3] };

/** Where a seat sits for the player at `near`: 0 is near, then right, across and left. */
export function positionOf(seat: number, near: number, players: number): number {
  return POSITIONS[players][(seat - near + players) % players];
}

function box(left: number, top: number, width: number, height: number): Box {
  return { left, top, width, height };
}

function between(least: number, most: number, share: number): number {
  return least + (most - least) * Math.min(1, Math.max(0, share));
}

function mirrored(place: Place, width: number): Place {
  const flip = (each: Box) => ({ ...each, left: width - each.left - each.width });
  return { plate: flip(place.plate), rack: flip(place.rack), river: flip(place.river) };
}

/** Two players' discards share the middle of the table, the far player's above. */
function faceToFace(across: Place, near: Place, middle: Box, gap: number) {
  const height = (middle.height - gap) / 2;
  across.river = { ...middle, height };
  near.river = { ...middle, top: middle.top + height + gap, height };
}

function upright(width: number, height: number, ownMelds: number, players: number): Layout {
  const spare = (height - 664) / 180;
  const inner = width - 2 * EDGE;
  const handTile = Math.min(56, Math.floor((inner - 20) / 7));
  const handHeight = 2 * (handTile * TILE_RATIO + LIFT);
  const hand = box(EDGE, height - handHeight - between(6, 16, spare), inner, handHeight);
  const promptHeight = between(76, 100, spare);
  const prompt = box(EDGE, hand.top - promptHeight, inner, promptHeight);
  const [riverHeight, gap] = [between(42, 52, spare), between(3, 10, spare)];
  const row = (top: number, riverTop: number): Place => ({
    plate: box(EDGE, top, 140, 40),
    rack: box(EDGE + 144, top, inner - 144, 40),
    river: box(EDGE, riverTop, inner, riverHeight),
  });
  const across = row(54 + gap, 94 + 2 * gap);
  const near = row(prompt.top - 40 - gap, prompt.top - 40 - 2 * gap - riverHeight);
  // Three melds leave the hand a single row, and take the other.
  if (ownMelds >= 3) near.rack = box(EDGE, hand.top + LIFT, inner, handTile * TILE_RATIO - 4);
  // With fewer players each discards more, so the empty places' room goes to the discards.
  if (players === 3) near.river = box(EDGE, near.river.top - 30, inner, riverHeight + 30);
  const top = players === 3 ? across.plate.top : across.river.top + riverHeight + 2 * gap;
  const middle = near.river.top - gap - top;
  const centre = box(players === 2 ? EDGE : width / 2 - 38, top + (middle - 168) / 2, 76, 168);
  if (players === 2) {
    faceToFace(across, near, box(EDGE + 88, across.river.top, inner - 88, near.plate.top - gap - across.river.top), 12);
  }
  const side = (inner - 88) / 2;
  const rackHeight = between(54, 72, spare);
  const left = {
    plate: box(EDGE, top, side, 40),
    rack: box(EDGE, top + 42, side, rackHeight),
    river: box(EDGE, top + 45 + rackHeight, side, middle - 45 - rackHeight),
  };
  return {
    upright: true,
    width,
    height,
    jing: box(EDGE, 4, 186, 50),
    corner: box(width - 136, 6, 132, 44),
    centre,
    prompt,
    hand,
    overlay: box(EDGE, 56, inner, prompt.top - 58),
    places: [near, mirrored(left, width), across, left],
    handTile,
    largestTile: between(30, 36, spare),
  };
}

function sideways(width: number, height: number, ownMelds: number, players: number): Layout {
  const spare = (height - 340) / 220;
  const edge = between(EDGE, 20, spare);
  const gap = between(2, 12, spare);
  const handTile = Math.min(between(56, 64, spare), Math.floor((width - 2 * edge - 36) / 14));
  const handHeight = handTile * TILE_RATIO + LIFT;
  const rowWidth = 14 * handTile + 34;
  const meldsWidth = ownMelds * 3 * (handTile + 1);
  const rowLeft = (width - rowWidth) / 2;
  const hand = box(
    rowLeft + meldsWidth,
    height - handHeight - between(4, 16, spare),
    rowWidth - meldsWidth,
    handHeight,
  );
  const promptHeight = between(56, 76, spare);
  const prompt = box(edge + 154, hand.top - promptHeight, width - 2 * edge - 154, promptHeight);
  const riverHeight = between(40, 56, spare);
  const side = between(156, 184, spare);
  const riverWidth = Math.min(between(400, 520, spare), width - 2 * (edge + side));
  const rackHeight = between(38, 48, spare);
  const river = (top: number) => box((width - riverWidth) / 2, top, riverWidth, riverHeight);
  const across = {
    plate: box(width / 2 - 216, 2 * gap, 140, rackHeight),
    rack: box(width / 2 - 72, 2 * gap, Math.min(440, width / 2 - 68 - edge), rackHeight),
    river: river(3 * gap + rackHeight),
  };
  const near = {
    plate: box(edge, hand.top - 44, 150, 40),
    rack: box(rowLeft, hand.top + LIFT, Math.max(0, meldsWidth - 8), handHeight - LIFT),
    river: river(prompt.top - gap - riverHeight),
  };
  const top = players === 3 ? 2 * gap + 52 : across.river.top + riverHeight + gap;
  if (players === 3) near.river = box(edge + side + 8, near.river.top, width - 2 * (edge + side + 8), riverHeight);
  const middle = near.river.top - gap - top;
  const centreWidth = between(140, 176, spare);
  const centreHeight = Math.min(middle - 4, 112);
  const sideTop = Math.max(2 * gap + 56, top - 26);
  const riverLeft = edge + side + 8;
  const left = {
    plate: box(edge, sideTop, side, 40),
    rack: box(edge, sideTop + 42 + gap, side, prompt.top - sideTop - 44 - gap),
    river: box(riverLeft, top, (width - centreWidth) / 2 - 12 - riverLeft, middle),
  };
  const centre = box((width - centreWidth) / 2, top + (middle - centreHeight) / 2, centreWidth, centreHeight);
  if (players === 2) {
    centre.left = edge + 8;
    const [x, y] = [centre.left + centreWidth + 36, across.river.top + gap];
    faceToFace(across, near, box(x, y, width - x - edge, prompt.top - gap - y), 8);
  }
  return {
    upright: false,
    width,
    height,
    jing: box(edge, 2 * gap, 186, 50),
    corner: box(width - 128 - edge, gap, 132, 44),
    centre,
    prompt,
    hand,
    overlay: box(width / 2 - 220, 4, Math.min(640, width / 2 + 212), prompt.top - 6),
    places: [near, mirrored(left, width), across, left],
    handTile,
    largestTile: between(31, 40, spare),
  };
}

export function layOut(
  screenWidth: number,
  screenHeight: number,
  ownMelds: number,
  players: number,
): Layout & { scale: number } {
  if (screenWidth < screenHeight * 1.05) {
    const scale = Math.min(screenWidth / 390, screenHeight / 664);
    return {
      ...upright(Math.min(560, screenWidth / scale), Math.min(900, screenHeight / scale), ownMelds, players),
      scale,
    };
  }
  // A larger screen shows a roomier table, not only a magnified one.
  const leastWidth = between(844, 1000, (screenWidth - 930) / 300);
  const leastHeight = between(340, 560, (screenHeight - 400) / 220);
  const scale = Math.min(screenWidth / leastWidth, screenHeight / leastHeight);
  return {
    ...sideways(Math.min(1120, screenWidth / scale), Math.min(660, screenHeight / scale), ownMelds, players),
    scale,
  };
}

export interface Size {
  width: number;
  height: number;
}

/** The widest tile at which the pieces, wrapped in rows, fit the box. */
export function fitTile(area: Size, largest: number, gap: number, piecesAt: (tile: number) => Size[]): number {
  const fits = (tile: number) => {
    let [used, rowWidth, rowHeight] = [0, -gap, 0];
    for (const piece of piecesAt(tile)) {
      if (piece.width > area.width) return false;
      if (rowWidth + gap + piece.width > area.width - 0.5) {
        [used, rowWidth, rowHeight] = [used + rowHeight + 2, -gap, 0];
      }
      rowWidth += gap + piece.width;
      rowHeight = Math.max(rowHeight, piece.height);
    }
    return used + rowHeight <= area.height;
  };
  let tile = Math.floor(largest);
  while (tile > 8 && !fits(tile)) tile -= 1;
  return tile;
}
