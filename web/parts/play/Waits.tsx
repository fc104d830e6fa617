import type { WaitGroup } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { signed, term } from "core/text/words.ts";
import { Shrunk } from "../board/Stage.tsx";
import { Tile } from "../tiles/Tile.tsx";

/** Past these many kinds in all, tiles lose their own counts and take two rows; past these in a group, it is only counted. */
const [MOST_COUNTED, MOST_DRAWN] = [5, 12];

function Group(
  { group: { tiles, gain, way }, jing, dense, others }: {
    group: WaitGroup;
    jing: string[];
    dense: boolean;
    others: boolean;
  },
) {
  const left = tiles.reduce((sum, [, unseen]) => sum + unseen, 0);
  const kinds = others
    ? t(`其他 ${tiles.length} 种`, `${tiles.length} others`)
    : t(`${tiles.length} 种牌`, `${tiles.length} kinds`);
  return (
    <span class="wait-group">
      {tiles.length > MOST_DRAWN
        ? <b>{kinds}</b>
        : (
          <span class="wait-tiles" style={{ "--columns": String(dense ? Math.ceil(tiles.length / 2) : tiles.length) }}>
            {tiles.map(([tile, unseen]) => (
              <span key={tile} class={unseen ? "wait" : "wait gone"}>
                <Tile tile={tile} jing={jing} />
                {!dense && t(`${unseen}张`, `×${unseen}`)}
              </span>
            ))}
          </span>
        )}
      <span class="wait">
        {gain
          ? (
            <>
              {way === "discard" ? t("只能接炮", "On discard") : term(way)}
              <b class="gain">{signed(gain)}</b>
              {dense && t(`剩 ${left} 张`, `${left} left`)}
            </>
          )
          : t("绝张", "None left")}
      </span>
    </span>
  );
}

/** What a hand waits on, how many of each are unseen, and what they pay. */
export function Waits({ label, groups, jing }: { label: string; groups: WaitGroup[]; jing: string[] }) {
  const dense = groups.flatMap(({ tiles }) => tiles).length > MOST_COUNTED;
  return (
    <Shrunk class={dense ? "waits paper dense" : "waits paper"}>
      <span class="waits-label">{label}</span>
      {groups.map((group, index) => <Group key={index} group={group} jing={jing} dense={dense} others={index > 0} />)}
    </Shrunk>
  );
}
