import { useState } from "preact/hooks";
import type { FormGuide, NeighbourId, Rank } from "core/generated/messages.ts";
import { NEIGHBOUR_NAMES } from "core/generated/road.ts";
import { say, t } from "core/text/language.ts";
import { neighbourName } from "core/text/players.ts";
import { Medal } from "parts/career/Medal.tsx";
import { NameSheet } from "parts/people/NameForm.tsx";
import { ownPortrait, Portrait } from "parts/people/Portrait.tsx";
import { Fold } from "parts/ui/Fold.tsx";
import { Icon } from "parts/ui/Icon.tsx";

const NEIGHBOURS = Object.keys(NEIGHBOUR_NAMES) as NeighbourId[];
/** A band of more places than this says too little to name a likeness. */
const WIDEST_TO_NAME = 7;

export function RankCard({ rank: { level, name, wins, reached_at, next_at, next_name } }: { rank: Rank }) {
  const [naming, setNaming] = useState(false), left = (next_at ?? wins) - wins;
  return (
    <section class="rank-card">
      <button type="button" aria-label={t("换头像和名字", "Change portrait or name")} onClick={() => setNaming(true)}>
        <Portrait face={ownPortrait()} />
        <span class="portrait-mark">
          <Icon name="pen" />
        </span>
      </button>
      <div class="grow">
        <p class="row wrap">
          <Medal level={level} />
          <b class="brush grow">{say(name)}</b>
          <span>{t(`胡过 ${wins} 把`, `${wins} won`)}</span>
        </p>
        <progress value={next_at ? (wins - reached_at) / (next_at - reached_at) : 1} />
        <p>
          {next_name
            ? t(`再胡 ${left} 把，升为“${say(next_name)}”`, `${left} more to reach “${say(next_name)}”`)
            : t("已经是最高一级了", "There is no higher rank")}
        </p>
      </div>
      {naming && <NameSheet optional action={t("保存", "Save")} onClose={() => setNaming(false)} />}
    </section>
  );
}

const placeName = (place: number) => neighbourName(NEIGHBOURS[Math.round(place) - 1]);

function verdict({ deals, least_deals, band }: FormGuide): string {
  if (!band) {
    const left = least_deals - deals;
    return t(`再和电脑打 ${left} 局才看得出`, `after ${left} more against bots`);
  }
  if (band.high === 1) return t(`还赶不上${placeName(1)}`, `not yet up to ${placeName(1)}`);
  if (band.low === NEIGHBOURS.length) return t(`比${placeName(band.low)}还强`, `above ${placeName(band.low)}`);
  if (band.high - band.low > WIDEST_TO_NAME) return t("局数还少，看不准", "too few deals to tell");
  return t(`和${placeName(band.likeliest)}差不多`, `about ${placeName(band.likeliest)}'s level`);
}

/** The band lies under the neighbours, from the weakest to the strongest. */
export function FormCard({ form }: { form: FormGuide }) {
  const { band, deals } = form, share = (place: number) => `${100 * (place - 0.5) / NEIGHBOURS.length}%`;
  return (
    <div class="form-guide">
      <Fold lazy title={<>{t("近来水平：", "Form: ")}{verdict(form)}</>}>
        <div class="form-scale" aria-hidden="true">
          {NEIGHBOURS.map((face) => <Portrait key={face} face={face} />)}
          {band && (
            <i
              class="form-band"
              style={{ left: share(band.low - 0.4), right: share(NEIGHBOURS.length + 0.6 - band.high) }}
            />
          )}
          {band && <i class="form-mark" style={{ left: share(band.likeliest) }} />}
        </div>
        <p class="note form-ends">
          <span>{t(`弱：${placeName(1)}`, `Weakest: ${placeName(1)}`)}</span>
          <span>{t(`强：${placeName(NEIGHBOURS.length)}`, `Strongest: ${placeName(NEIGHBOURS.length)}`)}</span>
        </p>
        <p class="note">
          {band && t(
            `按最近 ${deals} 局估算，真正的水平八成落在色条里，两头也可能更远。打得越多越准。`,
            `Going by your last ${deals} deals, the bar holds your true level four times in five. At either end it may reach further. `,
          )}
          {t(
            "只算一个人和三个电脑打的局，看胡牌的输赢和对手的强弱，不算精。托管、看了提示、限制胡法的局不算。",
            "It weighs what wins paid and cost you against three bots of known strength, and leaves jing out. Deals with autopilot or hints do not count, nor do tables whose rules forbid some wins.",
          )}
        </p>
      </Fold>
    </div>
  );
}
