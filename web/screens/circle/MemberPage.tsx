import type { ComponentChildren } from "preact";
import { addressOf, goBackOr } from "core/router.ts";
import { t } from "core/text/language.ts";
import { Likeness } from "parts/people/Likeness.tsx";
import { Page } from "parts/ui/Page.tsx";
import { Points } from "parts/ui/Points.tsx";
import { type Circle, memberOf, useTallied } from "./circle.ts";
import { daysName, pathIn, periodInSight } from "./period.ts";

/** One member's figures, and his record against each of the others. Each opens the matches behind it. */
export function MemberPage({ circle, member }: { circle: Circle; member: number }) {
  const period = periodInSight(), person = memberOf(circle, member);
  const { answer: standings, refusal } = useTallied(circle, "circle_standings", { circle_id: circle.id, ...period });
  const rivals = useTallied(circle, "circle_rivals", { circle_id: circle.id, member, ...period }).answer ?? [];
  const row = standings?.rows.find((each) => each.member === member);
  const behind = (more = {}) => addressOf(pathIn(circle, { matches: "", member, ...more }));
  const figure = (label: string, value: ComponentChildren, only?: string) => (
    <a href={behind(only && { only })}>
      <b>{value}</b>
      <span class="note">{label}</span>
    </a>
  );
  return (
    <Page
      wide
      title={<bdi class="one-line circle-title">{person.name}</bdi>}
      onBack={() => goBackOr(pathIn(circle, {}))}
    >
      {refusal && <p class="warning centred" role="alert">{refusal.sentence}</p>}
      {standings && !row && <p class="centred">{t("这段时间没有打过", "No matches in this time")}</p>}
      {standings && row && (
        <div class="columns">
          <div class="card paper stack">
            <div class="row circle-person">
              <Likeness person={person} />
              <span class="circle-words">
                <b>{t(`第 ${row.rank} 名`, `Number ${row.rank}`)}</b>
                <span class="note">{daysName(period, standings.days, circle.today)}</span>
              </span>
            </div>
            <div class="circle-figures">
              {figure(t("总分", "Points"), <Points value={row.points} />)}
              {figure(t("场数", "Matches"), row.matches)}
              {figure(t("赢的场数", "Matches won"), row.firsts, "firsts")}
              {figure(t("胡牌", "Wins"), row.wins, "wins")}
              {figure(t("自摸", "Self-draws"), row.self_draws, "wins")}
              {figure(t("点炮", "Wins given"), row.wins_given)}
              {figure(t("局数", "Deals"), row.deals)}
              {figure(t("精分", "From jing"), <Points value={row.jing_points} />)}
              {figure(t("最大一手", "Best hand"), <Points value={row.best_gain} />, "best")}
            </div>
          </div>
          {rivals.length > 0 && (
            <div class="card paper circle-standings circle-rivals">
              <div class="circle-row note">
                <h2 class="circle-who">{t("同桌对比", "Against each")}</h2>
                <span>{t("胜", "Won")}</span>
                <span>{t("负", "Lost")}</span>
                <span>{t("分差", "Lead")}</span>
              </div>
              {rivals.map(({ rival, ahead, behind: lost, points, rival_points }) => (
                <a key={rival} class="circle-row" href={behind({ rival })}>
                  <span class="circle-who">
                    <Likeness person={memberOf(circle, rival)} />
                    <bdi class="one-line">{memberOf(circle, rival).name}</bdi>
                  </span>
                  <span>{ahead}</span>
                  <span>{lost}</span>
                  <Points value={points - rival_points} />
                </a>
              ))}
              <p class="note centred">
                {t("同桌的一场里，分高的算胜。", "Of the two, more points wins a match.")}
              </p>
            </div>
          )}
        </div>
      )}
    </Page>
  );
}
