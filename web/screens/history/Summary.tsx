import type { BestHand, Figures } from "core/generated/messages.ts";
import { addressOf } from "core/router.ts";
import { t } from "core/text/language.ts";
import { playerNames } from "core/text/players.ts";
import { term, winName } from "core/text/words.ts";
import { Lintel } from "parts/art/Lintel.tsx";
import { HandCardButton } from "parts/card/HandCard.tsx";
import { WinningHand } from "parts/tiles/WinningHand.tsx";
import { Icon } from "parts/ui/Icon.tsx";
import { Points } from "parts/ui/Points.tsx";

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
  const { deals, points, jing_points: jing } = figures;
  const most = Math.max(1, Math.abs(jing), Math.abs(points - jing));
  const count = (name: string, times: number) => (
    <li>
      <b>{times}</b>
      {name} <span class="note">{Math.round(100 * times / deals)}%</span>
    </li>
  );
  return (
    <section class="card paper figures">
      <Lintel sombre={points < 0}>
        <p class="per-deal row wrap">
          <Points value={Math.round(10 * points / deals) / 10} />
          <span>
            {t("平均每局", "points a deal")}
            <span class="note">
              {t(`${deals} 局，共 `, `${deals} ${deals === 1 ? "deal" : "deals"}, in all `)}
              <Points value={points} />
            </span>
          </span>
        </p>
      </Lintel>
      <ul class="counts">
        {count(t("胡牌", "Wins"), figures.wins)}
        {count(t("自摸", "Self-draws"), figures.self_draws)}
        {count(t("点炮", "Given away"), figures.wins_given)}
      </ul>
      <div class="sources">
        <Source name={t("算精", "From jing")} points={jing} most={most} />
        <Source name={t("胡牌和杠", "From wins, kongs")} points={points - jing} most={most} />
      </div>
    </section>
  );
}

export function BestHandCard({ best: { deal, settlement, finished } }: { best: BestHand }) {
  const win = settlement.win!;
  return (
    <section class="card best-hand">
      <a class="stack" href={addressOf(`/replay/${deal}?seat=${win.seat}`)}>
        <span class="row">
          <span class="grow">
            <span class="brush">{t("最大一手", "Best hand")}</span>
            <b>{winName(win)}{win.way === "self_draw" && ` · ${term(win.way)}`}</b>
          </span>
          <Points value={win.gain} />
          <Icon name="next" />
        </span>
        <WinningHand win={win} melds={settlement.hands[win.seat].melds} jing={settlement.jing} />
      </a>
      <HandCardButton settlement={settlement} names={playerNames(settlement.players, win.seat)} at={finished} />
    </section>
  );
}
