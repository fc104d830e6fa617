import { signal } from "@preact/signals";
import { t } from "core/text/language.ts";
import { Button } from "parts/ui/controls.tsx";
import { Icon, IconButton } from "parts/ui/Icon.tsx";
import { type Table, useReached } from "./context.ts";
import { isLastDeal } from "./invitation.ts";
import { hasCompany } from "./talk/lines.ts";
import { unreadLines, useCountAsChatButton } from "./talk/unread.ts";

/** The panel that is open over a table. It stays open as the table moves from phase to phase. */
export const openPanel = signal<"menu" | "chat" | "seat" | "watchers" | "invitation" | null>(null);

export function closePanel() {
  openPanel.value = null;
}

/** With room to spare it is `worded`. */
export function ChatButton({ table, worded }: { table: Table; worded?: boolean }) {
  useCountAsChatButton(hasCompany(table));
  if (!hasCompany(table)) return null;
  const unread = unreadLines(table).length, label = t("说一句", "Chat");
  return (
    <button
      type="button"
      class={worded ? "icon-button chat-button worded" : "icon-button chat-button"}
      aria-label={label}
      title={unread ? t(`${unread} 条没看`, `${unread} unread`) : label}
      onClick={() => openPanel.value = "chat"}
    >
      <Icon name="chat" />
      {worded && <span>{label}</span>}
      {unread > 0 && <b class="unread">{unread}</b>}
    </button>
  );
}

export function MenuButton() {
  return <IconButton name="menu" label={t("菜单", "Menu")} onClick={() => openPanel.value = "menu"} />;
}

export function CornerButtons({ table }: { table: Table }) {
  return (
    <>
      <ChatButton table={table} />
      <MenuButton />
    </>
  );
}

/** For a watcher: ask for a seat, or see that one is asked for. */
export function SeatButton({ table }: { table: Table }) {
  const request = table.room.requests.find((each) => each.id === table.you.request);
  const waiting = request?.needs_consent
    ? t("等大家同意…", "Waiting for consent…")
    : isLastDeal(table.room)
    ? t("下一场才能上桌", "Seated next match")
    : t("这局打完就上桌", "Seated after this deal");
  return (
    <Button class="primary small" onClick={() => openPanel.value = "seat"}>
      {request ? waiting : t("我要上桌", "Take a seat")}
    </Button>
  );
}

export function TakeBackButton({ table: { you, line } }: { table: Table }) {
  if (!you.autopilot) return null;
  return (
    <Button class="primary take-back" onClick={() => line.tell({ type: "autopilot", on: false })}>
      {t("托管中，点这里自己打", "On autopilot. Tap to play")}
    </Button>
  );
}

/** Appears once the others have kept the table waiting for a minute. */
export function MoveOnButton({ table }: { table: Table }) {
  if (!useReached(table.line, table.room.move_on_at) || table.you.seat === null || table.you.newcomer) return null;
  return (
    <Button class="small" onClick={() => table.line.tell({ type: "move_on" })}>{t("不等了，继续", "Move on")}</Button>
  );
}
