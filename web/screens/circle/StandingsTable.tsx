import { useState } from "preact/hooks";
import { api, download } from "core/connection/api.ts";
import type { CircleStandings, MembersBestHand, Period } from "core/generated/messages.ts";
import { addressOf, navigate } from "core/router.ts";
import { language, t } from "core/text/language.ts";
import { winName } from "core/text/words.ts";
import { PictureSheet } from "parts/card/PictureSheet.tsx";
import { resultPicture } from "parts/card/result_picture.tsx";
import { described } from "parts/card/ResultCard.tsx";
import { Likeness } from "parts/people/Likeness.tsx";
import { personOf } from "parts/people/person.ts";
import { Tiles } from "parts/tiles/Tiles.tsx";
import { Choice } from "parts/ui/Choice.tsx";
import { Button } from "parts/ui/controls.tsx";
import { Icon, IconButton } from "parts/ui/Icon.tsx";
import { Points } from "parts/ui/Points.tsx";
import { type Circle, memberOf, useTallied } from "./circle.ts";
import { DaysSheet } from "./DaysSheet.tsx";
import { type ChosenPeriod, daysName, FURTHEST_BACK, pathIn, periodInSight, periodName, PERIODS } from "./period.ts";

function Best({ circle, best: { member, match, hand } }: { circle: Circle; best: MembersBestHand }) {
  return (
    <a class="card circle-best stack" href={addressOf(pathIn(circle, { match }))}>
      <span class="row">
        <span class="circle-words">
          <b class="one-line">{t("最大一手", "Best hand")} · {memberOf(circle, member).name}</b>
          <span class="note">{winName(hand)}</span>
        </span>
        <Points value={hand.gain} />
      </span>
      {hand.tiles.length > 0 && <Tiles tiles={hand.tiles} jing={hand.jing} />}
    </a>
  );
}

function WaysOut({ circle, period, days }: { circle: Circle; period: ChosenPeriod; days: string }) {
  const [showing, setShowing] = useState(false), label = t("晒排行", "Result card");

  async function compose() {
    const card = await api("circle_card", { circle_id: circle.id, ...period }), people = card.players.map(personOf);
    const picture = resultPicture(card, people, card.best?.winner.name ?? "", [circle.charter.name, days]);
    return { picture, description: described(card, people) };
  }

  const save = () => download("circle_spreadsheet", { circle_id: circle.id, ...period, language: language.value });

  return (
    <div class="row wrap">
      <Button class="small grow" onClick={() => setShowing(true)}>
        <Icon name="share" />
        {label}
      </Button>
      <Button class="small grow" request={save}>
        <Icon name="download" />
        {t("导出表格", "Export CSV")}
      </Button>
      {showing && <PictureSheet title={label} compose={compose} onClose={() => setShowing(false)} />}
    </div>
  );
}

function Rows({ circle, standings: { rows, matches, struck } }: { circle: Circle; standings: CircleStandings }) {
  return (
    <>
      {rows.length
        ? (
          <div class="circle-row note">
            <span class="circle-who" />
            <span>{t("场", "Played")}</span>
            <span>{t("胡", "Wins")}</span>
            <span>{t("总分", "Points")}</span>
          </div>
        )
        : (
          <p class="note centred circle-nothing">
            {t(
              "这段时间还没人打过。两个人以上同桌，或者用“记分”，就算进排行。",
              "Nobody played in this time. A table of two or more members counts, and so does a score pad.",
            )}
          </p>
        )}
      {rows.map(({ member, rank, points, matches, wins }) => (
        <a
          key={member}
          class={member === circle.me ? "circle-row mine" : "circle-row"}
          href={addressOf(pathIn(circle, { member }))}
        >
          <span class="circle-who">
            <span class="circle-rank" data-rank={points > 0 ? rank : undefined}>{rank}</span>
            <Likeness person={memberOf(circle, member)} />
            <bdi class="one-line">{memberOf(circle, member).name}</bdi>
          </span>
          <span>{matches}</span>
          <span>{wins}</span>
          <Points value={points} />
        </a>
      ))}
      {matches + struck > 0 && (
        <a class="row circle-all" href={addressOf(pathIn(circle, { matches: "" }))}>
          <span class="grow">
            {t(`看这 ${matches} 场`, matches === 1 ? "See the match" : `See the ${matches} matches`)}
            {struck > 0 && <span class="note">{t(`（另有 ${struck} 场作废）`, ` (and ${struck} struck out)`)}</span>}
          </span>
          <Icon name="next" />
        </a>
      )}
    </>
  );
}

export function StandingsTable({ circle }: { circle: Circle }) {
  const period = periodInSight(), { back } = period;
  const { answer: standings, refusal, stale } = useTallied(circle, "circle_standings", {
    circle_id: circle.id,
    ...period,
  });
  const [picking, setPicking] = useState(false), isFixed = period.period === "all" || Boolean(period.first);
  const show = (chosen: ChosenPeriod) => navigate(pathIn(circle, {}, chosen), { replace: true });
  const days = (today?: string) => standings && !stale ? daysName(period, standings.days, today) : "";
  return (
    <section class="stack" aria-label={t("排行", "Standings")}>
      <Choice<Period | "dates">
        label={t("哪段时间", "Period")}
        value={period.first ? "dates" : period.period}
        options={[...PERIODS.map((each) => [each, periodName(each)] as const), ["dates", t("自选", "Dates")]]}
        onChange={(chosen) => chosen === "dates" ? setPicking(true) : show({ period: chosen, back: 0 })}
      />
      <div class="card paper circle-standings" aria-busy={stale}>
        <div class="row circle-days">
          <IconButton
            name="back"
            label={t("往前", "Earlier")}
            disabled={isFixed || back === FURTHEST_BACK}
            onClick={() => show({ ...period, back: back + 1 })}
          />
          <h2 class="grow">{days(circle.today)}</h2>
          <IconButton
            name="next"
            label={t("往后", "Later")}
            disabled={isFixed || !back}
            onClick={() => show({ ...period, back: back - 1 })}
          />
        </div>
        {refusal && <p class="warning centred" role="alert">{refusal.sentence}</p>}
        {standings && <Rows circle={circle} standings={standings} />}
      </div>
      {standings?.best && <Best circle={circle} best={standings.best} />}
      {Boolean(standings?.rows.length) && <WaysOut circle={circle} period={period} days={days()} />}
      {picking && (
        <DaysSheet
          initial={standings?.days ?? [`${circle.today.slice(0, 4)}-01-01`, circle.today]}
          onPick={([first, last]) => show({ period: "all", back: 0, first, last })}
          onClose={() => setPicking(false)}
        />
      )}
    </section>
  );
}
