import { navigate, route } from "../router.ts";
import { type Rules, tableSettings } from "../settings.ts";
import { t } from "../text/language.ts";
import { IconButton } from "../ui/Icon.tsx";
import { Page } from "../ui/Page.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { Book } from "./Book.tsx";

/** The rulebook under the house rules that this browser remembers. /rules#topic opens it at a topic. */
export function RulebookScreen() {
  return (
    <Page
      title={t("南昌麻将规则", "The rules")}
      corner={
        <IconButton
          name="calculator"
          label={t("算一手牌", "Calculator")}
          onClick={() => navigate("/calculator")}
        />
      }
    >
      <Book rules={tableSettings.value.rules} whose={t("你选的规矩", "Your house rules")} topic={route.value.hash} />
    </Page>
  );
}

/** The rulebook under a table's house rules. `topic` is the id of a term or a bar, or "jing" or "honour_runs". */
export function RulebookSheet({ rules, topic, onClose }: { rules: Rules; topic?: string; onClose: () => void }) {
  return (
    <Sheet title={t("南昌麻将规则", "The rules")} onClose={onClose}>
      <Book rules={rules} whose={t("本桌规矩", "This table's rules")} topic={topic} />
    </Sheet>
  );
}
