import type { Refusal } from "core/refusal.ts";
import { goBackOr } from "core/router.ts";
import { t } from "core/text/language.ts";
import { Button } from "parts/ui/controls.tsx";
import { Page } from "parts/ui/Page.tsx";

export function leave() {
  goBackOr("/practice");
}

/** A screen whose tiles have yet to come, or cannot. */
export function Loading({ title, refusal, onRetry }: { title: string; refusal?: Refusal; onRetry?: () => void }) {
  return (
    <Page title={title} onBack={leave}>
      <div class="stack dead-end">
        {refusal
          ? <p role="alert">{refusal.sentence}</p>
          : <p class="note" role="status">{t("正在摆牌…", "Laying out the tiles…")}</p>}
        {refusal && (
          <Button onClick={onRetry ?? leave}>{onRetry ? t("再试一次", "Try again") : t("返回", "Back")}</Button>
        )}
      </div>
    </Page>
  );
}
