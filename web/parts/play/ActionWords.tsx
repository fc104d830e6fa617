import "./play.css";
import type { DealView, OfferedAction, Priced } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { term } from "core/text/words.ts";
import type { TileNote } from "../board/Hand.tsx";
import { Tiles } from "../tiles/Tiles.tsx";

/** A verb and its tiles. A win or a pass shows the tile on offer. In English, a `terse` discard is only its tile. */
export function ActionWords(
  { action: { verb, tiles }, deal, terse }: { action: OfferedAction; deal: DealView; terse?: boolean },
) {
  return (
    <span class="action-words">
      {verb === "discard" ? t("打", terse ? "" : "Discard") : term(verb)}
      <Tiles tiles={tiles.length || !deal.offer ? tiles : [deal.offer.tile]} jing={deal.jing} />
    </span>
  );
}

/** How a move stands against the best. `options` are best first. */
export function noteOf(option: Priced, options: Priced[]): TileNote {
  if (option === options[0]) return { words: t("最好", "Best"), kind: "best" };
  return option.right
    ? { words: t("也行", "OK"), kind: "right" }
    : { words: `−${option.cost.toFixed(1)}`, kind: "wrong" };
}

/** Each discard's note, for the tile itself. */
export function notesOfDiscards(options: Priced[]): Record<string, TileNote> {
  const discards = options.filter(({ verb }) => verb === "discard");
  return Object.fromEntries(discards.map((each) => [each.tiles[0], noteOf(each, options)]));
}
