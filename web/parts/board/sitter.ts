import type { Face } from "core/faces.ts";
import type { DealView } from "core/generated/messages.ts";

export interface Sitter {
  name: string;
  face: Face;
  /** Null until it is known. */
  score: number | null;
  /** A bot's. */
  level?: string;
  /** 托管, or offline. */
  tag?: string;
  /** A payment that has just been made. */
  change?: number;
  /** What the player has just said. It lies over his own discards, and so hides no name and no turn. */
  says?: string;
  /** The concealed tiles, where they may be shown. */
  tiles?: string[];
}

/** What each part of a seat is given. */
export interface SeatProps {
  deal: DealView;
  sitters: Sitter[];
  seat: number;
  /** 0 is near, then right, across and left. */
  position: number;
  active: boolean;
  /** The kind of tile that the player has lifted. */
  lit?: string | null;
  /** Shows what large mode leaves out. */
  onOverview?: () => void;
}
