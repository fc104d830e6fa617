import type { DealView } from "../../core/generated/deal.ts";
import { t } from "../../core/text/language.ts";
import { levelName } from "../../core/text/words.ts";
import { Tile } from "../tiles/Tile.tsx";
import { markOf, Tiles } from "../tiles/Tiles.tsx";
import { positionOf } from "./layout.ts";
import { Fitted, useLayout } from "./Stage.tsx";

function lowerLabel({ lower_rule, lower_buried }: DealView): string {
  if (lower_rule === "song") return t("同一\n首歌", "Song");
  return lower_buried ? t("地雷", "Buried") : t("下精", "Lower");
}

export function JingPanel({ deal, lit }: { deal: DealView; lit?: string | null }) {
  return (
    <Fitted box={useLayout().jing} class="jing-panel">
      <span class="jing-label">{t("上精", "Wild")}</span>
      <span class="upper-jing">
        <Tiles tiles={deal.jing} jing={deal.jing} lit={lit === deal.jing[0] ? lit : null} />
      </span>
      <span class={deal.lower_rule === "song" ? "jing-label song" : "jing-label"}>{lowerLabel(deal)}</span>
      {deal.lower.length > 0
        ? <Tiles tiles={deal.lower} lit={lit === deal.lower[0] ? lit : null} />
        : deal.lower_buried
        ? (
          <span class="tiles">
            <Tile tile={null} />
            <Tile tile={null} />
          </span>
        )
        : <span class="no-lower">{t("无", "none")}</span>}
    </Fitted>
  );
}

/** The tiles left, the level, the latest tile played, and an arrow to whoever's turn it is. */
export function Centre({ deal, near, title }: { deal: DealView; near: number; title: string }) {
  const { centre, upright } = useLayout();
  const latest = deal.latest_tile;
  const tile = upright ? 54 : Math.min(62, Math.floor((centre.height - 4) / 1.38));
  return (
    <div class="region centre" style={{ ...centre, "--tile": `${tile}px` }}>
      {!deal.finished && <i class={`pointer pointer-${positionOf(deal.turn, near, deal.seats.length)}`} />}
      <p class="wall-count">
        <span>
          {t("余牌", "Left")} <b>{deal.wall}</b>
        </span>
        <span class="deal-title">{title}</span>
        {deal.level !== null && <span class="level">{levelName(deal.level)}</span>}
      </p>
      <span class="latest-tile" aria-live="polite">
        {latest && <Tile key={latest} tile={latest} mark={markOf(latest, deal.jing)} />}
      </span>
    </div>
  );
}
