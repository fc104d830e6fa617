import type { DealView } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { Tile } from "../tiles/Tile.tsx";
import { Tiles } from "../tiles/Tiles.tsx";
import { Fitted, useLayout } from "./Stage.tsx";

/** Chinese stands in two lines. */
function lowerLabel({ lower_name }: DealView): string {
  const [zh, en] = lower_name ?? ["下精", "Lower"], half = zh.length / 2;
  return t(`${zh.slice(0, half)}\n${zh.slice(half)}`, en);
}

/** A 正精 and its 副精, or two backs while they are not turned. */
export function JingPair({ tiles, jing, lit }: { tiles: string[]; jing?: string[]; lit?: string | null }) {
  if (tiles.length) return <Tiles tiles={tiles} jing={jing} lit={lit === tiles[0] ? lit : null} />;
  return (
    <span class="tiles">
      <Tile tile={null} />
      <Tile tile={null} />
    </span>
  );
}

export function JingPanel({ deal, round, lit }: { deal: DealView; round?: string; lit?: string | null }) {
  const { jing, shape, large } = useLayout();
  return (
    <Fitted box={jing} class="jing-panel plaque row">
      <span class="jing-row row">
        <span class="jing-label">{t("上\n精", "Wild")}</span>
        <span class="upper-jing">
          <JingPair tiles={deal.jing} jing={deal.jing} lit={lit} />
        </span>
      </span>
      <span class="jing-row row">
        <span class="jing-label">{lowerLabel(deal)}</span>
        {!deal.has_lower ? <span class="no-lower">{t("无", "none")}</span> : <JingPair tiles={deal.lower} lit={lit} />}
      </span>
      {shape !== "upright" && !large && round && <span class="round">{t(`${round}\n局`, `Deal\n${round}`)}</span>}
    </Fitted>
  );
}
