import type { ComponentChildren } from "preact";
import { progress } from "core/practice.ts";
import { addressOf } from "core/router.ts";
import { tableSettings } from "core/settings.ts";
import { say, t } from "core/text/language.ts";
import { Lintel } from "parts/art/Lintel.tsx";
import { rulesSummary } from "parts/house_rules/HouseRules.tsx";
import { useAssessments } from "parts/skill/assessments.ts";
import { Tiles } from "parts/tiles/Tiles.tsx";
import { Icon, type IconName } from "parts/ui/Icon.tsx";
import { Page } from "parts/ui/Page.tsx";
import { dayName, monthPath, useToday } from "./daily/days.ts";
import { isOver, resultOf, streakOn } from "./daily/results.ts";
import { bookmark } from "./lesson/bookmark.ts";
import { DRILL_KINDS, DRILLS, standingIn } from "./questions/drills.ts";
import { Stars } from "./questions/Stars.tsx";

function Entry(
  { href, icon, name, children }: { href: string; icon: IconName; name: string; children: ComponentChildren },
) {
  return (
    <a class="card row practice-entry" href={addressOf(href)}>
      <Icon name={icon} />
      <span class="grow">
        <b>{name}</b>
        <span class="note">{children}</span>
      </span>
      <Icon name="next" />
    </a>
  );
}

function Tool({ href, icon, name }: { href: string; icon: IconName; name: string }) {
  return (
    <a class="card row practice-entry" href={addressOf(href)}>
      <Icon name={icon} />
      <b>{name}</b>
    </a>
  );
}

function LessonEntry() {
  return (
    <Entry href="/practice/lesson" icon="target" name={t("新手教学", "A guided deal")}>
      {bookmark.value
        ? t("接着上次的学", "Carry on where you left off")
        : progress.value.lesson_done
        ? t("学过了，可以再学一遍", "Done; take it again if you like")
        : t("带你打一局，五分钟学会", "Learn the game in five minutes")}
    </Entry>
  );
}

function DailyCard() {
  const today = useToday(), result = resultOf(today), streak = streakOn(today);
  return (
    <div class="daily-entries">
      <a class="card paper daily-card" href={addressOf("/practice/daily")}>
        <Lintel>
          <span class="grow">
            <b>{t("每日一题", "Daily puzzle")}</b>
            <time dateTime={today}>{dayName(today)}</time>
          </span>
        </Lintel>
        <span class="row">
          <span class="grow">
            {streak
              ? t(`连续答对 ${streak} 天`, `${streak} in a row`)
              : t("今天大家做同一道题", "The same one for everybody")}
          </span>
          <span class="button primary small">{isOver(result) ? t("看答案", "See it") : t("去答题", "Solve it")}</span>
        </span>
      </a>
      <a class="button small" href={addressOf(monthPath(today))}>{t("往期", "Past")}</a>
    </div>
  );
}

export function Hub() {
  const { mistakes, lesson_done: taught } = progress.value, { left } = useAssessments();
  const rules = rulesSummary(tableSettings.value.rules);
  return (
    <Page wide title={t("学打牌", "Learn")}>
      <div class="columns practice-hub">
        <div class="stack">
          {!taught && <LessonEntry />}
          <div class="drill-grid">
            <Tool href="/rules" icon="book" name={t("规则", "Rules")} />
            <Tool href="/calculator" icon="calculator" name={t("算牌", "Calculator")} />
          </div>
          <DailyCard />
          <div class="drill-grid">
            {DRILL_KINDS.map((kind) => (
              <a key={kind} class="card row" href={addressOf(`/practice/${kind}`)}>
                <Tiles tiles={[DRILLS[kind].tile]} />
                <span class="grow">
                  <b>{say(DRILLS[kind].name)}</b>
                  <Stars level={standingIn(kind).level} />
                </span>
              </a>
            ))}
          </div>
        </div>
        <div class="stack">
          {taught && <LessonEntry />}
          <Entry href="/practice/mistakes" icon="pen" name={t("我的错题", "My mistakes")}>
            {mistakes.length
              ? t(`${mistakes.length} 道，答对两次就消掉`, `${mistakes.length} to get right twice`)
              : left
              ? t("高手正在看你的牌局…", "The master is going through your deals…")
              : t("自己打错的牌，会收到这里", "Your costliest moves will come here")}
          </Entry>
          <Entry href="/history" icon="branch" name={t("换个打法 · 同牌挑战", "What if, and challenges")}>
            {t("在战绩里打开一局，点“接着打”", "Open a deal in History, and tap Play on")}
          </Entry>
          <p class="note centred">
            {t("练习不计入战绩。按你的规矩出题：", "Practice counts in no history. It follows your rules: ")}
            {rules}
          </p>
        </div>
      </div>
    </Page>
  );
}
