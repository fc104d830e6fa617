import { useState } from "preact/hooks";
import { api } from "core/connection/api.ts";
import { report } from "core/refusal.ts";
import { navigate } from "core/router.ts";
import { t } from "core/text/language.ts";
import { dealCount } from "core/text/words.ts";
import { RuleDifferences } from "parts/house_rules/HouseRules.tsx";
import { clockName } from "parts/house_rules/SettingFields.tsx";
import { NameSheet } from "parts/people/NameForm.tsx";
import { ownPortrait } from "parts/people/Portrait.tsx";
import { ShareBox } from "parts/sharing/ShareBox.tsx";
import { confirm } from "parts/ui/confirm.tsx";
import { Button } from "parts/ui/controls.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import { CharterSheet } from "./CharterSheet.tsx";
import { type Circle, present } from "./circle.ts";

export function Invite({ circle, renewable }: { circle: Circle; renewable?: boolean }) {
  async function renew() {
    const agreed = await confirm({
      title: t("换一个邀请链接？", "Renew the invitation?"),
      detail: t("旧的链接和二维码就不能用了。圈里的人不受影响。", "The old link and code stop working. Members stay."),
      yes: t("换新的", "Renew"),
    });
    if (agreed) await api("renew_invitation", { circle_id: circle.id });
  }

  return (
    <>
      <ShareBox path={`/circle/${circle.id}?key=${circle.key}`}>
        <p>
          {circle.charter.approval
            ? t("扫码或点链接，圈主同意就进圈。", "They scan or tap, and the owner lets them in.")
            : t("扫码或点链接就能进圈。", "Whoever scans or taps this can join.")}
        </p>
      </ShareBox>
      {renewable && circle.me === circle.owner && <Button request={renew}>{t("换一个链接", "Renew the link")}</Button>}
    </>
  );
}

export function Menu({ circle, onMembers, onClose }: { circle: Circle; onMembers: () => void; onClose: () => void }) {
  const [inner, setInner] = useState<"charter" | "name" | null>(null);
  const { charter } = circle, { deals, clock, rules } = charter.settings, back = () => setInner(null);
  const isOwner = circle.me === circle.owner;
  const [worn, setWorn] = useState(
    circle.people.find(({ number }) => number === circle.me)?.portrait ?? ownPortrait(),
  );

  const rename = (name: string) =>
    api("rename_member", { circle_id: circle.id, body: { name, portrait: worn } }).then(() => true, (error) => {
      report(error);
      return false;
    });

  async function leave() {
    const agreed = await confirm({
      title: t("退出这个圈？", "Leave this circle?"),
      detail: present(circle).length > 1
        ? t(
          "打过的分数还留在排行里。想回来，要再点邀请链接。",
          "Your points stay in the standings. To come back, you need an invitation.",
        )
        : t("你是最后一个人。退出以后，谁也进不来了。", "You are its last member. After you, nobody can get in again."),
      yes: t("退出", "Leave"),
    });
    if (agreed) await api("leave_circle", { circle_id: circle.id }).then(() => navigate("/", { replace: true }));
  }

  if (inner === "name") {
    return <NameSheet action={t("保存", "Save")} worn={worn} onPick={setWorn} onName={rename} onClose={back} />;
  }
  if (inner === "charter") {
    return (
      <CharterSheet
        initial={charter}
        onSave={(body) => api("change_charter", { circle_id: circle.id, body }).then(back)}
        onClose={back}
      />
    );
  }
  return (
    <Sheet title={charter.name} onClose={onClose}>
      <p>{dealCount(deals)} · {clockName(clock)}</p>
      <RuleDifferences rules={rules} detailed />
      {isOwner && <Button onClick={() => setInner("charter")}>{t("改圈名、改规矩", "Change name or rules")}</Button>}
      <Button onClick={onMembers}>{t("圈里的人", "Members")}</Button>
      <Button onClick={() => setInner("name")}>{t("改我的昵称和头像", "Change my name or portrait")}</Button>
      <Button class="warning" request={leave}>{t("退出这个圈", "Leave this circle")}</Button>
    </Sheet>
  );
}
