import type { Rules } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { Book } from "./Book.tsx";

/** The rulebook under a table's house rules. `topic` is the id of a term or a bar, or "jing" or "honour_runs". */
export function RulebookSheet({ rules, topic, onClose }: { rules: Rules; topic?: string; onClose: () => void }) {
  return (
    <Sheet title={t("南昌麻将规则", "The rules")} onClose={onClose}>
      <Book rules={rules} whose={t("本桌规矩", "This table's rules")} topic={topic} />
    </Sheet>
  );
}
