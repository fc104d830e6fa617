import { useEffect, useState } from "preact/hooks";
import { api, useApi } from "core/connection/api.ts";
import { nickname } from "core/connection/identity.ts";
import { navigate, route } from "core/router.ts";
import { pickedPortrait } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { NameInput } from "parts/people/NameForm.tsx";
import { freePortrait } from "parts/people/person.ts";
import { PortraitPicker } from "parts/people/Portrait.tsx";
import { confirm } from "parts/ui/confirm.tsx";
import { Button, Form } from "parts/ui/controls.tsx";
import { DeadEnd, Page } from "parts/ui/Page.tsx";
import { useRequest } from "parts/ui/useRequest.ts";

const POLL_MS = 3000;

/** What somebody who is not a member sees: the invitation, his wait for the owner, or a refusal. */
export function InvitationPage({ id, onAdmitted }: { id: string; onAdmitted: () => void }) {
  const key = route.value.query.get("key") ?? "";
  const [name, setName] = useState(nickname.value), [busy, run] = useRequest();
  const { answer, refusal, retry } = useApi("read_invitation", { circle_id: id, body: { key } }, "host");
  const status = answer?.status, unreachable = refusal?.status === 0;
  const portrait = pickedPortrait() ?? freePortrait(name.trim(), answer?.portraits ?? []);
  useEffect(() => {
    if (status === "member") return onAdmitted();
    if (status !== "waiting" && !unreachable) return;
    const timer = setInterval(retry, POLL_MS);
    return () => clearInterval(timer);
  }, [status, unreachable]);

  async function join(samePerson: boolean): Promise<void> {
    const body = { key, name, portrait, same_person: samePerson };
    if ((await api("join_circle", { circle_id: id, body })).status !== "name_taken") {
      nickname.value ||= name.trim();
      return retry();
    }
    const isHe = await confirm({
      title: t(`圈里已经有一位“${name.trim()}”`, `There is already a “${name.trim()}” here`),
      detail: t(
        "是你换了手机吗？圈主确认后，位置和战绩都还给你。不是的话，请换个昵称。",
        "Is that you, on a new phone? Once the owner agrees, your place and history are yours again. If not, choose another name.",
      ),
      yes: t("是我", "That is me"),
    });
    if (isHe) return join(true);
  }

  const withdraw = () => api("leave_circle", { circle_id: id }).then(() => navigate("/", { replace: true }));

  if (refusal) return <DeadEnd message={refusal.sentence} />;
  return (
    <Page
      title={t("亲友圈", "Family circle")}
      footOnTop
      foot={status === "invited" && (
        <Button type="submit" form="joining" class="primary grow" disabled={busy || !name.trim()}>
          {t("进圈", "Join")}
        </Button>
      )}
    >
      {answer && status !== "member" && status !== "refused" && (
        <div class="card paper stack circle-invitation">
          <p>{t("请你进亲友圈", "You are invited to")}</p>
          <h2>{answer.name}</h2>
          <p class="note">{t("圈主：", "Owner: ")}{answer.owner}</p>
        </div>
      )}
      {status === "waiting" && (
        <>
          <p class="centred" role="status">
            {t(
              "已经告诉圈主了。同意以后，这一页会自己打开。",
              "The owner has been asked. This page opens once you are let in.",
            )}
          </p>
          <Button request={withdraw}>{t("不进了", "Withdraw")}</Button>
        </>
      )}
      {status === "refused" && (
        <>
          <p class="centred" role="alert">
            {t(
              `圈主没有同意你进“${answer!.name}”。想再申请，请向圈里的人要邀请链接。`,
              `The owner did not let you into “${answer!.name}”. To apply again, ask a member for an invitation.`,
            )}
          </p>
          <Button request={withdraw}>{t("知道了", "OK")}</Button>
        </>
      )}
      {answer?.refused && status === "invited" && (
        <p class="warning centred" role="alert">
          {t("圈主没有同意。你可以再申请。", "The owner did not let you in. You can apply again.")}
        </p>
      )}
      {status === "invited" && (
        <Form id="joining" onSubmit={() => run(() => join(false))}>
          <NameInput value={name} onInput={setName} />
          <p class="note">{t("挑一个头像", "Pick a portrait")}</p>
          <PortraitPicker worn={portrait} />
          <p class="note centred">
            {t("换了手机？填原来的昵称，就能找回战绩。", "New phone? Give your old name to get your history back.")}
          </p>
        </Form>
      )}
    </Page>
  );
}
