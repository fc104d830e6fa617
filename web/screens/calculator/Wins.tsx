import type { WayOfWinning, WinningTiles } from "core/generated/messages.ts";
import { BARS } from "core/generated/terms.ts";
import { say, t } from "core/text/language.ts";
import { patternName } from "core/text/words.ts";
import { Tiles } from "parts/tiles/Tiles.tsx";
import { Fold } from "parts/ui/Fold.tsx";
import { Points } from "parts/ui/Points.tsx";

function WayRow({ way, group, jing }: { way: WayOfWinning; group: WinningTiles; jing: readonly string[] }) {
  const left = group.tiles.filter((tile) => !way.tiles.includes(tile));
  const except = left.length < way.tiles.length;
  return (
    <div class="calc-way row" data-way={way.way}>
      <div class="grow">
        <b>{say(way.name)}</b> {way.barred === null && <span class="rule-badge">{patternName(way.patterns)}</span>}
        <p class="note">{say(way.payers ?? BARS[way.barred!])}</p>
        {left.length > 0 && (
          <p class="calc-only note">
            {except ? t("除了", "Except") : t("只限", "Only")} <Tiles tiles={except ? left : way.tiles} jing={jing} />
          </p>
        )}
      </div>
      {way.barred ? <span class="warning">{t("不能胡", "No win")}</span> : <Points value={way.gain} />}
    </div>
  );
}

/** What each way of winning pays, for each group of winning tiles. */
export function Wins({ wins, jing }: { wins: WinningTiles[]; jing: readonly string[] }) {
  return (
    <>
      {wins.map((group) => {
        const ways = (rare: boolean) =>
          group.ways.filter((way) => way.rare === rare).map((way, index) => (
            <WayRow key={index} way={way} group={group} jing={jing} />
          ));
        const rare = ways(true);
        return (
          <div key={group.tiles[0]} class="calc-wins">
            <div class={group.tiles.length > 8 ? "row calc-many" : "row"}>
              <h3>{group.barred ? t("不能胡", "No win on") : t("胡", "Win on")}</h3>
              <Tiles tiles={group.tiles} jing={jing} />
            </div>
            {ways(false)}
            {rare.length > 0 && <Fold title={t("其他胡法", "Rarer ways to win")}>{rare}</Fold>}
          </div>
        );
      })}
    </>
  );
}
