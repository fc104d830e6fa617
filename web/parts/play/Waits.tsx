import { useState } from "preact/hooks";
import type { WaitGroup } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { signed, term } from "core/text/words.ts";
import { Shrunk, useLayout } from "../board/Stage.tsx";
import { Tile } from "../tiles/Tile.tsx";
import { Tiles } from "../tiles/Tiles.tsx";
import { Icon } from "../ui/Icon.tsx";

/** Past these many kinds in all, tiles lose their own counts and take two rows; past these in a group, it is only counted. */
const [MOST_COUNTED, MOST_DRAWN] = [5, 12];

function Group(
  { group: { tiles, gain, way }, jing, dense, others, whole }: {
    group: WaitGroup;
    jing: string[];
    dense?: boolean;
    others?: boolean;
    /** Every tile is drawn, however many. */
    whole?: boolean;
  },
) {
  const left = tiles.reduce((sum, [, unseen]) => sum + unseen, 0);
  const kinds = others
    ? t(`其他 ${tiles.length} 种`, `${tiles.length} others`)
    : t(`${tiles.length} 种牌`, `${tiles.length} kinds`);
  return (
    <span class="wait-group">
      {tiles.length > MOST_DRAWN && !whole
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

interface Props {
  label: string;
  groups: WaitGroup[];
  jing: string[];
}

/** Large type cannot shrink to fit, so it shows the tiles that have room, and opens the rest over the far seats. */
function LargeWaits({ label, groups, jing }: Props) {
  const { prompt, reasons } = useLayout(), [open, setOpen] = useState(false);
  const tiles = groups.flatMap((group) => group.tiles), left = tiles.reduce((sum, [, unseen]) => sum + unseen, 0);
  const over = { ...reasons, left: reasons.left - prompt.left, top: reasons.top - prompt.top };
  return (
    <>
      <button type="button" class="waits paper" aria-expanded={open} onClick={() => setOpen(!open)}>
        <span class="waits-label">{label}</span>
        <Tiles tiles={tiles.map(([tile]) => tile)} jing={jing} />
        <span class="wait">
          <span>{t(`${tiles.length} 种`, tiles.length > 1 ? `${tiles.length} kinds` : "1 kind")}</span>
          {t(`剩 ${left} 张`, `${left} left`)}
        </span>
        <Icon name={open ? "down" : "next"} />
      </button>
      {open && (
        <div class="region overlay" style={over}>
          <div class="all-waits paper" onClick={() => setOpen(false)}>
            {groups.map((group, index) => <Group key={index} group={group} jing={jing} whole />)}
          </div>
        </div>
      )}
    </>
  );
}

/** What a hand waits on, how many of each are unseen, and what they pay. */
export function Waits({ label, groups, jing }: Props) {
  if (useLayout().large) return <LargeWaits label={label} groups={groups} jing={jing} />;
  const dense = groups.flatMap(({ tiles }) => tiles).length > MOST_COUNTED;
  return (
    <Shrunk class={dense ? "waits paper dense" : "waits paper"}>
      <span class="waits-label">{label}</span>
      {groups.map((group, index) => <Group key={index} group={group} jing={jing} dense={dense} others={index > 0} />)}
    </Shrunk>
  );
}
