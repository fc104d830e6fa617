import type { Hint } from "../../core/generated/socket.ts";
import { say, t } from "../../core/text/language.ts";
import { estimate } from "../../core/text/words.ts";
import { IconButton } from "../../parts/ui/Icon.tsx";

/** The coach's best few actions, each with its worth in points and its reason. */
export function Hints({ hints, onClose }: { hints: Hint[]; onClose: () => void }) {
  return (
    <section class="hints" aria-label={t("提示", "Hint")}>
      <header class="row">
        <h2 class="grow">{t("高手会这样打", "What the master would do")}</h2>
        <span class="note">{t("预计得分", "Expected points")}</span>
        <IconButton name="close" label={t("关闭", "Close")} onClick={onClose} />
      </header>
      <ol>
        {hints.map(({ action, value, reason }) => (
          <li key={action} class="row">
            <span class="grow reason">{say(reason)}</span>
            <b class="points">{estimate(value)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
