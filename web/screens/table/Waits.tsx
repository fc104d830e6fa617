import type { WaitGroup } from "../../core/generated/deal.ts";
import { t } from "../../core/text/language.ts";
import { signed, term } from "../../core/text/words.ts";
import { Tile } from "../../parts/tiles/Tile.tsx";
import { markOf } from "../../parts/tiles/Tiles.tsx";

const MOST_DRAWN = 16;

function Kinds({ tiles, jing, others }: { tiles: WaitGroup["tiles"]; jing: string[]; others: boolean }) {
  if (tiles.length > MOST_DRAWN) {
    const unseen = tiles.reduce((sum, [, count]) => sum + count, 0);
    return (
      <span class="wait">
        <b>
          {others
            ? t(`其他 ${tiles.length} 种`, `${tiles.length} other kinds`)
            : t(`${tiles.length} 种牌`, `${tiles.length} kinds`)}
        </b>
        {t(`余 ${unseen} 张`, `${unseen} unseen`)}
      </span>
    );
  }
  return (
    <>
      {tiles.map(([tile, unseen]) => (
        <span key={tile} class={unseen ? "wait" : "wait gone"}>
          <Tile tile={tile} mark={markOf(tile, jing)} />
          {t(`余${unseen}`, `×${unseen}`)}
        </span>
      ))}
    </>
  );
}

/** What a hand waits on, how many of each are unseen, and what they pay. */
export function Waits({ label, groups, jing }: { label: string; groups: WaitGroup[]; jing: string[] }) {
  return (
    <div class="waits">
      <span class="waits-label">{label}</span>
      {groups.map(({ tiles, gain, way }, index) => (
        <span key={way + gain} class="wait-group">
          <Kinds tiles={tiles} jing={jing} others={index > 0} />
          <span class="wait">
            {gain
              ? (
                <>
                  {way === "discard" ? t("只能接炮", "Discard only") : term(way)}
                  <b class="gain">{signed(gain)}</b>
                </>
              )
              : t("绝张", "None left")}
          </span>
        </span>
      ))}
    </div>
  );
}
