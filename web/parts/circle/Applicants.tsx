/** Those who wait for the owner, on the circle's page and at its tables. */

import "./people.css";
import { api } from "core/connection/api.ts";
import type { Applicant } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { Likeness } from "../people/Likeness.tsx";
import { personOf } from "../people/person.ts";
import { confirm } from "../ui/confirm.tsx";
import { Button } from "../ui/controls.tsx";
import { useArmed } from "../ui/hooks.ts";
import { useRequest } from "../ui/useRequest.ts";

/** `newcomer` becomes the member `former`, who is called `name`. */
export async function giveBack(circle: string, newcomer: number, former: number, name: string, removed = false) {
  const agreed = await confirm({
    title: removed ? t(`让${name}回圈？`, `Let ${name} back in?`) : t(`确定是${name}本人？`, `Is this really ${name}?`),
    detail: (removed ? t(`${name}以前被移出过。`, `${name} was removed from the circle. `) : "") + t(
      "先打个电话问一声。位置和战绩会转到对方的新手机上，原来那部就进不来了。邀请链接会换成新的。",
      "Ask them first. Their place and history move to their new phone, and the old one is shut out. The invitation link is renewed.",
    ),
    yes: removed ? t("让回圈", "Let back in") : t("是本人", "It is"),
  });
  if (agreed) await api("admit_member", { circle_id: circle, member: newcomer, body: { same_as: former } });
}

export function wishOf({ claims, removed, returning, lost_by: loser }: Applicant): string {
  if (removed) return t("被移出过，想回圈", "was removed, asks to return");
  if (loser) return t(`用的是${loser}的旧手机`, `is on ${loser}'s old phone`);
  if (returning) return t("退出过，想回圈", "had left, asks to return");
  return claims ? t("说是换了手机", "has a new phone") : t("想进圈", "asks to join");
}

function Application({ circle, applicant, armed }: { circle: string; applicant: Applicant; armed: boolean }) {
  const [busy, run] = useRequest(), { number: member, name, claims, removed, lost_by: loser } = applicant;
  const refuse = () => api("remove_member", { circle_id: circle, member });
  const admit = () =>
    claims
      ? giveBack(circle, member, claims, name, removed)
      : api("admit_member", { circle_id: circle, member, body: {} });
  return (
    <div class="row circle-person">
      <Likeness person={personOf(applicant)} />
      <span class="circle-words">
        <b class="one-line">{name}</b>
        <span class={removed || loser ? "note warning" : "note"}>{wishOf(applicant)}</span>
      </span>
      <Button class="small" disabled={busy || !armed} onClick={() => run(refuse)}>{t("拒绝", "No")}</Button>
      <Button class="small primary" disabled={busy || !armed} onClick={() => run(admit)}>{t("同意", "Let in")}</Button>
    </div>
  );
}

export function Applicants({ circle, applicants }: { circle: string; applicants: Applicant[] }) {
  // The next applicant moves up under the finger.
  const armed = useArmed(applicants.length);
  return (
    <>{applicants.map((each) => <Application key={each.number} circle={circle} applicant={each} armed={armed} />)}</>
  );
}
