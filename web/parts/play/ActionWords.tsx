import "./play.css";
import type { DealView, OfferedAction } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { estimate, term } from "core/text/words.ts";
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

type Valued = OfferedAction & { value: number; right: boolean };

/** `options` are best first. */
export function rankOf(option: Valued, options: Valued[]): TileNote["kind"] {
  return option === options[0] ? "best" : option.right ? "right" : "wrong";
}

/** Each discard's worth, for the tile itself. */
export function worthOfDiscards(options: Valued[]): Record<string, TileNote> {
  return Object.fromEntries(
    options.filter(({ verb }) => verb === "discard").map((
      each,
    ) => [each.tiles[0], { words: estimate(each.value), kind: rankOf(each, options) }]),
  );
}
