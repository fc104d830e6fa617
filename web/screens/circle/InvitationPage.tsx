import { useEffect, useState } from "preact/hooks";
import { api, useApi } from "../../core/connection/api.ts";
import { nickname } from "../../core/connection/identity.ts";
import type { Invitation } from "../../core/generated/circles.ts";
import { navigate, route } from "../../core/router.ts";
import { portrait } from "../../core/settings.ts";
import { t } from "../../core/text/language.ts";
import { NameInput } from "../../parts/people/NameForm.tsx";
import { PortraitPicker } from "../../parts/people/Portrait.tsx";
import { confirm } from "../../parts/ui/confirm.tsx";
import { DeadEnd, Page } from "../../parts/ui/Page.tsx";
import { useRequest } from "../../parts/ui/useRequest.ts";

const POLL_MS = 3000;

/** What somebody who is not a member sees: the invitation, his wait for the owner, or a refusal. */
export function InvitationPage({ id, onAdmitted }: { id: string; onAdmitted: () => void }) {
  const key = route.value.query.get("key") ?? "";
  const [attempt, setAttempt] = useState(0), [name, setName] = useState(nickname.value), [busy, run] = useRequest();
  const { answer, refusal } = useApi<Invitation>("read_invitation", { circle_id: id, body: { key } }, "host", attempt);
  const status = answer?.status, unreachable = refusal?.status === 0;
  useEffect(() => {
    if (status === "member") return onAdmitted();
    if (status !== "waiting" && !unreachable) return;
    const timer = setInterval(() => setAttempt((each) => each + 1), POLL_MS);
    return () => clearInterval(timer);
  }, [status, unreachable]);

  async function join(samePerson: boolean): Promise<void> {
    const body = { key, name, portrait: portrait.value, same_person: samePerson };
    if ((await api<Invitation>("join_circle", { circle_id: id, body }, "host")).status !== "name_taken") {
      nickname.value ||= name.trim();
      return setAttempt(attempt + 1);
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

  const withdraw = () => api("leave_circle", { circle_id: id }, "host").then(() => navigate("/", { replace: true }));

  if (refusal) return <DeadEnd message={refusal.sentence} />;
  return (
    <Page title={t("亲友圈", "Family circle")}>
      {answer && status !== "member" && (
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
          <button type="button" class="button" disabled={busy} onClick={() => run(withdraw)}>
            {t("不进了", "Withdraw")}
          </button>
        </>
      )}
      {status === "invited" && (
        <form
          class="stack"
          onSubmit={(event) => {
            event.preventDefault();
            run(() => join(false));
          }}
        >
          <PortraitPicker />
          <NameInput value={name} onInput={setName} />
          <button type="submit" class="button primary" disabled={busy || !name.trim()}>{t("进圈", "Join")}</button>
          <p class="note centred">
            {t("换了手机？填原来的昵称，就能找回战绩。", "New phone? Give your old name to get your history back.")}
          </p>
        </form>
      )}
    </Page>
  );
}
