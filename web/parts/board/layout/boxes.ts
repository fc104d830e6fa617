/** The table is laid out in boxes that never overlap. Tiles shrink to fit their box, so a full table still fits. */

export const TILE_RATIO = 1.38;
/** In tiles, as rack.css draws them. */
export const [FED_MELD, UNTAGGED_MELD, OWN_MELD, MELD_HEIGHT] = [4.3, 3.46, 3.2, TILE_RATIO + 0.2];
/** How far a chosen tile rises. */
export const LIFT = 8;
/** The least that a finger needs. */
export const CONTROL = 44;
/** How many of an upright hand's tiles stand in its upper row, by the number of melds, which take the rest of it. */
export const UPPER_ROW = [7, 4, 2, 0, 0];

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  left: number;
  top: number;
}

export type Point = [x: number, y: number];

export interface SeatBoxes {
  /** Lies under all that is the seat's, where seats stand side by side. */
  mat?: Box;
  /** The portrait and the name. In a box that is wider than it is high, they stand side by side. */
  plate: Box;
  rack: Box;
  tray: Box;
  /** Takes the tray's place once that is crowded. */
  fullTray?: Box;
  /** For the tile that the seat has just thrown. Without one, it goes straight to the tray. */
  bubble?: Box;
  /** Where a hand stands along the table's side. The far seat's stands in its rack. */
  backs?: Box;
  /** Where the seat's points at a win hang from. The near seat's stand on it. */
  paid: Point;
}

/** What a layout depends on, besides the screen. */
export interface Sitting {
  players: number;
  /** By position, how many melds each rack holds. An open hand counts as the melds that are as wide. */
  racks: number[];
  large: boolean;
}

export interface Layout extends Size {
  shape: "upright" | "sideways" | "roomy";
  large?: boolean;
  /** The rim's outline. The far edge is narrower than the near one: that is all the perspective there is. */
  edge: { top: number; far: number; near: number; rim: number };
  jing: Box;
  /** Two buttons each. */
  corner: Box;
  aside: Box;
  compass: Box;
  /** The button that shows what large mode leaves out. */
  overview?: Box;
  prompt: Box;
  hand: Box;
  /** For panels that the player opens. It leaves the jing, the corner and the hand in sight. */
  overlay: Box;
  /** For a smaller panel, which also leaves the tile on offer in sight. */
  reasons: Box;
  /** For the coach's comparison while there are no buttons. It takes the prompt's place. */
  coach: Box;
  /** For a review's words on one move. It takes the hand's place, or in large mode the prompt's. */
  marked: Box;
  /** The parts of a win's moment, and how wide the tiles of its open hand can be. */
  win: { seal: Box; banner: Box; note: Box; hand: Box; tile: number };
  /** Where 滕王阁 is woven into the felt, and Wang Bo's verse. */
  pavilion?: Box;
  verse?: Point;
  /** By position: near, right, across, left. */
  places: SeatBoxes[];
  portrait: number;
  handTile: number;
  /** The largest that a discard is drawn. */
  trayTile: number;
}

export function box(left: number, top: number, width: number, height: number): Box {
  return { left, top, width, height };
}

export function square([x, y]: Point, radius: number): Box {
  return box(x - radius, y - radius, 2 * radius, 2 * radius);
}

export function middleOf({ left, top, width, height }: Box): Point {
  return [left + width / 2, top + height / 2];
}

export function between(least: number, most: number, share: number): number {
  return least + (most - least) * Math.min(1, Math.max(0, share));
}

/** The left seat's place, as the right seat has it. */
export function mirrored({ paid: [x, y], ...boxes }: SeatBoxes, width: number): SeatBoxes {
  const flipped = Object.entries(boxes).map((
    [name, each],
  ) => [name, each && { ...each, left: width - each.left - each.width }]);
  return { ...Object.fromEntries(flipped), paid: [width - x, y] };
}

/** The widest tile at which the pieces, wrapped in rows, fit the box. */
export function fitTile(area: Size, largest: number, gap: number, piecesAt: (tile: number) => Size[]): number {
  const fits = (tile: number) => {
    let [used, rowWidth, rowHeight] = [0, -gap, 0];
    for (const piece of piecesAt(tile)) {
      if (piece.width > area.width) return false;
      if (rowWidth + gap + piece.width > area.width - 0.5) {
        [used, rowWidth, rowHeight] = [used + rowHeight + 1, -gap, 0];
      }
      rowWidth += gap + piece.width;
      rowHeight = Math.max(rowHeight, piece.height);
    }
    return used + rowHeight <= area.height;
  };
  let tile = Math.floor(largest);
  while (tile > 6 && !fits(tile)) tile -= 0.5;
  return tile;
}
