/** The ways from home to the road, the daily puzzle, the score pad and the lessons. */

import "./entries.css";
import { useEffect } from "preact/hooks";
import { STOP_NAMES } from "core/generated/road.ts";
import { progress } from "core/practice.ts";
import { addressOf } from "core/router.ts";
import { remembered } from "core/storage.ts";
import { today } from "core/text/clock.ts";
import { say, t } from "core/text/language.ts";
import { glance } from "parts/career/career.ts";
import { Star } from "parts/career/Star.tsx";
import { StopPicture } from "parts/career/StopPicture.tsx";
import { Icon } from "parts/ui/Icon.tsx";

const STOPS = Object.entries(STOP_NAMES);
const lessonOffered = remembered("lessonOffered", false);

export function RoadEntry() {
  const { cleared, stars } = glance.value, [stop, name] = STOPS[Math.min(cleared, STOPS.length - 1)];
  const where = cleared < STOPS.length
    ? t(`第 ${cleared + 1} 站 ${say(name)}`, `Stop ${cleared + 1}`)
    : t("每周一桌", "Weekly table");
  return (
    <a class="home-road paper" href={addressOf("/road")}>
      <StopPicture stop={stop} />
      <span class="home-road-words">
        <b class="brush">{t("闯南昌", "The road")}</b>
        <span class="one-line">{where}</span>
        <span class="home-track" aria-hidden="true">
          {STOPS.map(([id], at) => (
            <i key={id} class={at < cleared ? "done" : at === cleared ? "current" : undefined}>
              {at < cleared ? <Icon name="check" /> : at + 1}
            </i>
          ))}
        </span>
        <b class="home-stars" role="img" aria-label={t(`${stars} 颗星`, `${stars} stars`)}>
          <Star lit />
          {stars}
        </b>
      </span>
    </a>
  );
}

export function DailyEntry() {
  const result = progress.value.daily[today()];
  const news = !result
    ? t("今天还没做", "New today")
    : result.solved
    ? t("今天答对了", "Solved")
    : t("今天做过了", "Tried");
  return (
    <a class="button home-entry" href={addressOf("/practice/daily")}>
      <svg viewBox="-8 -4 116 146" aria-hidden="true">
        <use href="#tile-block-plain" />
        <path d="M32 42a18 18 0 1 1 28 15q-10 6-10 18M50 98v1" fill="none" stroke="#bd261d" stroke-width="14" />
      </svg>
      <span>
        <b>{t("每日一题", "Puzzle")}</b>
        <small>{news}</small>
      </span>
    </a>
  );
}

export function PadEntry() {
  return (
    <a class="button home-entry" href={addressOf("/pad")}>
      <svg viewBox="0 0 36 44" aria-hidden="true">
        <rect x="2" y="3" width="29" height="38" rx="4" fill="#fcf4de" />
        <path d="M2 12V7q0-4 4-4h21q4 0 4 4v5z" fill="#cf3826" />
        <path d="M7 19h18M7 26h14M7 33h9M10 1.5v5M16.5 1.5v5M23 1.5v5" stroke="#c9a45c" stroke-width="2" />
        <path d="M20 38l1-7 10-14 4.5 3.5-10 14z" fill="#f2b23c" stroke="#5c2406" />
      </svg>
      <span>
        <b>{t("记分", "Score pad")}</b>
        <small>{t("打真牌时用", "Real tiles")}</small>
      </span>
    </a>
  );
}

/** It calls to a newcomer until he first leaves the home page. */
export function LearnTool() {
  useEffect(() => () => void (lessonOffered.value = true), []);
  return (
    <a href={addressOf("/practice")}>
      <Icon name="book" />
      {t("学打牌", "Learn")}
      {!lessonOffered.value && (
        <span class="lesson-offer" aria-hidden="true">{t("不会打？点这里", "New? Start here")}</span>
      )}
    </a>
  );
}
