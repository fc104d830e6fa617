/** Who is in the circle, and what its owner can do about that. */

import { useState } from "preact/hooks";
import { api } from "core/connection/api.ts";
import type { MemberView } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { giveBack } from "parts/circle/Applicants.tsx";
import { Likeness } from "parts/people/Likeness.tsx";
import { confirm } from "parts/ui/confirm.tsx";
import { Button } from "parts/ui/controls.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import { type Circle, memberOf, present } from "./circle.ts";

export function MemberFace({ circle, member }: { circle: Circle; member: number }) {
  return (
    <span class={circle.online.includes(member) ? "circle-face online" : "circle-face"}>
      <Likeness person={memberOf(circle, member)} />
    </span>
  );
}

export function MemberSelect({ label, none, people, value, disabled, onChange }: {
  label: string;
  none: string;
  people: MemberView[];
  value: number | null;
  disabled?: boolean;
  onChange: (member: number | null) => void;
}) {
  return (
    <label class="circle-select">
      <bdi>{label}</bdi>
      <select
        class="input"
        value={value ?? 0}
        disabled={disabled}
        onChange={(event) => onChange(Number(event.currentTarget.value) || null)}
      >
        <option value={0}>{none}</option>
        {people.map(({ number, name }) => <option key={number} value={number}>{name}</option>)}
      </select>
    </label>
  );
}

function Managing({ circle, person, onClose }: { circle: Circle; person: MemberView; onClose: () => void }) {
  const [former, setFormer] = useState<number | null>(null);
  const { number: member, name } = person;

  async function handOver() {
    const agreed = await confirm({
      title: t(`让${name}当圈主？`, `Make ${name} the owner?`),
      detail: t("交出去以后，你就是普通成员了。", "You become an ordinary member."),
      yes: t("转让", "Hand over"),
    });
    if (agreed) await api("hand_over_circle", { circle_id: circle.id, body: { member } }).then(onClose);
  }

  async function remove() {
    const agreed = await confirm({
      title: t(`把${name}移出圈？`, `Remove ${name}?`),
      detail: t(
        "对方马上就看不到这个圈了，打过的分数还留着。邀请链接会换成新的。",
        "They are shut out at once, and their points stay. The invitation link is renewed.",
      ),
      yes: t("移出", "Remove"),
    });
    if (agreed) await api("remove_member", { circle_id: circle.id, member });
  }

  return (
    <Sheet title={name} onClose={onClose}>
      <Button request={handOver}>{t("转让圈主", "Hand over the circle")}</Button>
      <Button class="warning" request={remove}>{t("移出圈", "Remove from the circle")}</Button>
      <p class="note">
        {t(
          "换了手机、用新名字进来的？选出原来的名字，战绩就合到一起。",
          "Came back on a new phone, under a new name? Choose the old one to join the two.",
        )}
      </p>
      <MemberSelect
        label={t("原来是", "Used to be")}
        none={t("请选择", "Choose")}
        people={circle.people.filter(({ number }) => number !== member && number !== circle.me)}
        value={former}
        onChange={setFormer}
      />
      {former && (
        <Button
          class="primary"
          request={() => giveBack(circle.id, member, former, memberOf(circle, former).name)}
        >
          {t("找回位置和战绩", "Give back place and history")}
        </Button>
      )}
    </Sheet>
  );
}

export function MembersSheet({ circle, onClose }: { circle: Circle; onClose: () => void }) {
  const [managed, setManaged] = useState<number | null>(null);
  const members = present(circle), person = members.find(({ number }) => number === managed);
  if (person) return <Managing circle={circle} person={person} onClose={() => setManaged(null)} />;
  return (
    <Sheet title={t("圈里的人", "Members")} onClose={onClose}>
      {members.map(({ number, name }) => (
        <div key={number} class="row circle-person">
          <MemberFace circle={circle} member={number} />
          <span class="circle-words">
            <b class="one-line">{name}</b>
            <span class="note">
              {number === circle.owner && t("圈主 · ", "owner · ")}
              {circle.online.includes(number) ? t("在线", "online") : t("不在线", "offline")}
            </span>
          </span>
          {circle.me === circle.owner && number !== circle.me && (
            <Button
              class="small"
              aria-label={t(`管理${name}`, `Manage ${name}`)}
              onClick={() => setManaged(number)}
            >
              {t("管理", "Manage")}
            </Button>
          )}
        </div>
      ))}
    </Sheet>
  );
}
