import type { ChatLine } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { called } from "core/text/players.ts";

/** A watcher picks his own name, so he is always marked as one. */
export function Speaker({ line }: { line: Pick<ChatLine, "seat" | "name"> }) {
  if (line.seat !== null) return <bdi class="one-line">{called(line.name)}</bdi>;
  return (
    <>
      <span class="badge">{t("旁观", "watcher")}</span> <bdi class="one-line">{line.name}</bdi>
    </>
  );
}
