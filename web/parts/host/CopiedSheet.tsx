import { copied, judgeCopies } from "core/connection/cookie.ts";
import { report } from "core/refusal.ts";
import { t } from "core/text/language.ts";
import { toast } from "core/toast.ts";
import { Button } from "../ui/controls.tsx";
import { Sheet } from "../ui/Sheet.tsx";

/** An app on the home screen may start with a copy of the cookies, so the other browser can be the player's own. */
export function CopiedSheet() {
  if (!copied.value) return null;
  const shutOut = () => judgeCopies(false).then(() => toast(t("已经让它退出了", "It has been shut out")), report);
  return (
    <Sheet title={t("那是你吗？", "Was that you?")} onClose={() => copied.value = false}>
      <p>
        {t(
          "另一个浏览器用你的身份进来了。如果你最近把游戏添加到了主屏幕，那就是你自己。",
          "Another browser has come in as you. If you have lately added the game to your home screen, that was you.",
        )}
      </p>
      <Button class="primary" onClick={shutOut}>{t("不是我，让它退出", "Not me: shut it out")}</Button>
      <Button onClick={() => judgeCopies(true).catch(report)}>{t("是我", "It was me")}</Button>
    </Sheet>
  );
}
