import type { DraftHand } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { tileName } from "core/text/words.ts";
import { Tile } from "parts/tiles/Tile.tsx";
import { Tiles } from "parts/tiles/Tiles.tsx";
import { withoutTile } from "./draft.ts";

/** The hand so far, with a place for each tile still to come. A tap takes a tile or a meld away. */
export function HandSoFar({ hand, room, jing, onChange }: {
  hand: DraftHand;
  room: number;
  jing: readonly string[];
  onChange: (hand: DraftHand) => void;
}) {
  const removal = (tiles: string[]) => `${t("拿掉", "Remove")} ${tiles.map(tileName).join(" ")}`;
  const tiles = [...hand.tiles].sort((a, b) => Number(jing.includes(b)) - Number(jing.includes(a)));
  return (
    <div class="calc-tray" role="group" aria-label={t("这手牌", "The hand")}>
      {tiles.map((tile, index) => (
        <button
          type="button"
          key={index}
          aria-label={removal([tile])}
          onClick={() => onChange(withoutTile(hand, tile))}
        >
          <Tile tile={tile} jing={jing} />
        </button>
      ))}
      {Array.from({ length: room }, (_, index) => <span key={`free${index}`} class="calc-free" />)}
      {hand.melds.map((meld, index) => (
        <button
          type="button"
          key={`meld${index}`}
          class="calc-meld"
          aria-label={removal(meld)}
          onClick={() => onChange({ ...hand, melds: hand.melds.filter((_, other) => other !== index) })}
        >
          <Tiles tiles={meld} jing={jing} />
        </button>
      ))}
    </div>
  );
}
