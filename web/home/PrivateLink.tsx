import { useEffect } from "preact/hooks";
import { become, firstVisit, former, nickname, secret } from "../connection/identity.ts";
import { navigate, route } from "../router.ts";
import { t } from "../text/language.ts";
import { DeadEnd } from "../ui/Page.tsx";
import { ShareBox } from "../ui/ShareBox.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { toast } from "../ui/toast.tsx";

/** The link that makes another browser this player. The secret is in the fragment, which browsers do not send. */
export function PrivateLinkSheet({ table, onClose }: { table?: string; onClose: () => void }) {
  const parts = new URLSearchParams({ secret: secret.value, name: nickname.value, table: table ?? "" });
  return (
    <Sheet title={t("换手机或浏览器", "Change phone or browser")} onClose={onClose}>
      <ShareBox path={`/move#${parts}`}>
        <p>
          {t(
            "在那边打开这个链接，座位和战绩都会跟过去。",
            "Open this link there. Your seat and your history come with you.",
          )}
        </p>
      </ShareBox>
      <p class="warning">
        {t(
          "别发给别人：打开它的人就成了你，能看到你的牌。",
          "Keep it to yourself: whoever opens it becomes you, and sees your tiles.",
        )}
      </p>
    </Sheet>
  );
}

export function MoveScreen() {
  const parts = new URLSearchParams(route.value.hash);
  const arriving = { secret: parts.get("secret") ?? "", nickname: parts.get("name") ?? "" };
  const table = parts.get("table")?.match(/^\w+$/);
  const whole = /^[0-9a-f]{32}$/.test(arriving.secret);
  useEffect(() => {
    if (!whole) return;
    if (arriving.secret !== secret.value) {
      if (!firstVisit) former.value = { secret: secret.value, nickname: nickname.value };
      become(arriving);
      toast(t("已经换到这里了", "You have moved to this browser"));
    }
    navigate(table ? `/t/${table}` : "/", { replace: true });
  }, [route.value.hash]);
  return whole ? null : <DeadEnd message={t("链接不完整，请重新复制", "That link is incomplete; copy it again")} />;
}
