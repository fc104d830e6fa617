import "./own_circles.css";
import { type Loaded, useApi } from "core/connection/api.ts";
import type { OwnCircle } from "core/generated/messages.ts";
import { hosted } from "core/offline/index.ts";
import { addressOf } from "core/router.ts";
import { t } from "core/text/language.ts";
import { Portrait } from "../people/Portrait.tsx";
import { Icon } from "../ui/Icon.tsx";

export function useOwnCircles(): Loaded<OwnCircle[]> {
  return useApi("own_circles", hosted ? {} : null);
}

export function memberCount(members: number): string {
  return t(`${members} 人`, members === 1 ? "1 member" : `${members} members`);
}

function news({ waiting, refused, electing, members, tables, applicants }: OwnCircle): string {
  if (refused) return t("圈主没有同意", "The owner said no");
  if (waiting) return t("等圈主同意", "Waiting for the owner");
  const latest = electing
    ? t("正在另选圈主", "choosing a new owner")
    : applicants
    ? t(`${applicants} 人想进圈`, `${applicants} asking to join`)
    : tables
    ? t(`开着 ${tables} 桌`, tables === 1 ? "1 table open" : `${tables} tables open`)
    : t("亲友圈", "your circle");
  return `${memberCount(members)} · ${latest}`;
}

export function CircleLink({ circle }: { circle: OwnCircle }) {
  return (
    <a class="circle-link row" href={addressOf(`/circle/${circle.id}`)}>
      <span class="circle-link-faces">
        {circle.faces.length ? circle.faces.map((face) => <Portrait key={face} face={face} />) : <Icon name="people" />}
      </span>
      <span class="circle-link-words">
        <b class="one-line">{circle.name}</b>
        <span class="note one-line">{news(circle)}</span>
      </span>
      <Icon name="next" />
    </a>
  );
}
