import type { BestHand, Figures } from "../../core/generated/history.ts";
import { addressOf } from "../../core/router.ts";
import { t } from "../../core/text/language.ts";
import { patternName, term } from "../../core/text/words.ts";
import { Tiles } from "../../parts/tiles/Tiles.tsx";
import { Icon } from "../../parts/ui/Icon.tsx";
import { Points } from "../../parts/ui/Points.tsx";

function Source({ name, points, most }: { name: string; points: number; most: number }) {
  return (
    <>
      <span>{name}</span>
      <span class="source-bar">
        <i class={points < 0 ? "loss" : "gain"} style={{ width: `${50 * Math.abs(points) / most}%` }} />
      </span>
      <Points value={points} />
    </>
  );
}

export function FiguresCard({ figures }: { figures: Figures }) {
  const { deals, points, jing_points: luck } = figures;
  const most = Math.max(1, Math.abs(luck), Math.abs(points - luck));
  const count = (name: string, times: number) => (
    <li>
      <b>{times}</b>
      {name} <span class="note">{Math.round(100 * times / deals)}%</span>
    </li>
  );
  return (
    <section class="card stack figures">
      <p class="per-deal">
        <Points value={Math.round(10 * points / deals) / 10} />
        <span>
          {t("平均每局", "points a deal")}
          <span class="note">
            {t(`${deals} 局，共 `, `${deals} ${deals === 1 ? "deal" : "deals"}, in all `)}
            <Points value={points} />
          </span>
        </span>
      </p>
      <ul class="counts">
        {count(t("胡牌", "Wins"), figures.wins)}
        {count(t("自摸", "Self-draws"), figures.self_draws)}
        {count(t("点炮", "Given away"), figures.wins_given)}
      </ul>
      <div class="sources">
        <Source name={t("手气（算精）", "Jing luck")} points={luck} most={most} />
        <Source name={t("牌技（胡、杠）", "Play")} points={points - luck} most={most} />
      </div>
    </section>
  );
}

export function BestHandCard({ best: { deal, win, melds, jing } }: { best: BestHand }) {
  const sets = [...win.groups.map((group) => group.map(([tile]) => tile)), ...melds];
  return (
    <a class="card best-hand" href={addressOf(`/replay/${deal}?seat=${win.seat}`)}>
      <span class="row">
        <span class="grow">
          <span class="note">{t("最大的一手", "Best hand")}</span>
          <b>{patternName(win.patterns)}{win.way !== "discard" && ` · ${term(win.way)}`}</b>
        </span>
        <Points value={win.gain} />
        <Icon name="next" />
      </span>
      <span class="final-tiles">{sets.map((tiles, index) => <Tiles key={index} tiles={tiles} jing={jing} />)}</span>
    </a>
  );
}
