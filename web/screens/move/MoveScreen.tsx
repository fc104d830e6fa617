import { useEffect } from "preact/hooks";
import { beginToUse } from "core/connection/identity.ts";
import { navigate, route } from "core/router.ts";
import { t } from "core/text/language.ts";
import { hiddenLink } from "core/wechat_menu.ts";
import { Arrival, incomplete, readLink } from "parts/arrival/Arrival.tsx";
import { usePaste } from "parts/arrival/usePaste.tsx";
import { DeadEnd, Page } from "parts/ui/Page.tsx";

const leave = () => navigate("/", { replace: true });

/** WeChat's menu is never given a private link, so the browser that it opens comes without one. */
function PasteLink() {
  const paste = usePaste(leave, t("粘贴链接", "Paste the link"));
  return (
    <div class="stack">
      <p>
        {t(
          "链接没有跟过来。请回到聊天里，长按那条链接复制，再粘贴到这里。",
          "The link did not come along. Go back to the chat, press and hold the link to copy it, and paste it here.",
        )}
      </p>
      {paste.controls}
      {paste.sheet}
    </div>
  );
}

export function MoveScreen() {
  // Whoever leaves without following the link goes on as a player of his own.
  useEffect(() => () => {
    hiddenLink.value = "";
    beginToUse();
  }, []);
  const hash = route.value.hash || hiddenLink.value, link = readLink(`#${hash}`);
  if (hash && !link) return <DeadEnd message={incomplete()} />;
  return (
    <Page title={t("找回座位和战绩", "Bring my player here")} onBack={leave}>
      <div class="card">
        {link ? <Arrival key={hash} link={link} onCancel={leave} /> : <PasteLink />}
      </div>
    </Page>
  );
}
