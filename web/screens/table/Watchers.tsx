import type { Sanction, WatcherInfo } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { Button } from "parts/ui/controls.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import type { Table } from "./context.ts";
import { offerRenewal } from "./expel.ts";
import { closePanel } from "./panels.tsx";
import { wordsOf } from "./talk/lines.ts";

export function Watcher({ table: { line, room }, watcher }: { table: Table; watcher: WatcherInfo }) {
  const said = line.chat.value?.filter((each) => each.watcher === watcher.id && !each.prop).pop();
  async function moderate(sanction: Sanction | null) {
    const done = await line.tell({ type: "moderate", watcher: watcher.id, sanction });
    if (done && sanction === "expelled" && room.held) await offerRenewal(line);
  }
  const action = (label: string, sanction: Sanction | null) => (
    <Button class="small" onClick={() => moderate(sanction)}>{label}</Button>
  );
  const state = watcher.sanction === "expelled"
    ? t("已请出", "removed")
    : watcher.sanction === "silenced"
    ? t("已禁言", "silenced")
    : said && wordsOf(said);
  return (
    <li class="row watcher">
      <span class="grow">
        <bdi class="one-line">{watcher.name || said?.name || t("没留名", "No name")}</bdi>
        <bdi class="note one-line">{state}</bdi>
      </span>
      {watcher.sanction ? action(t("解除", "Undo"), null) : action(t("禁言", "Silence"), "silenced")}
      {watcher.sanction !== "expelled" && action(t("请出", "Remove"), "expelled")}
    </li>
  );
}

/** The host's list of those who watch. */
export function Watchers({ table }: { table: Table }) {
  const { watchers } = table.you;
  return (
    <Sheet title={t("旁观的人", "Watchers")} onClose={closePanel}>
      <ul class="stack watchers">{watchers.map((each) => <Watcher key={each.id} table={table} watcher={each} />)}</ul>
      <p class="note">
        {watchers.length
          ? t(
            "禁言的人还能看，请出的人进不了这一桌。",
            "The silenced can still watch. The removed cannot open this table.",
          )
          : t("现在没有人旁观。", "Nobody is watching now.")}
      </p>
    </Sheet>
  );
}
