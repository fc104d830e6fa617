import { useEffect, useRef } from "preact/hooks";
import type { Snapshot } from "core/generated/messages.ts";
import { remembered } from "core/storage.ts";
import { say, t } from "core/text/language.ts";
import { toast } from "core/toast.ts";

/** The last notice that this browser has shown, so that a reload repeats none and a return misses none. */
const shown = remembered("noticed", { table: "", number: 0 });

/** Says what has happened at the table. Somebody who has just arrived hears only what was meant for him. */
export function useNotices(table: string, snapshot: Snapshot | null) {
  const notices = snapshot?.you.notices;
  const number = notices && (notices[notices.length - 1]?.number ?? 0);
  const heard = useRef(shown.peek().table === table ? shown.peek().number : null);
  useEffect(() => {
    if (!notices || number === undefined) return;
    const fresh = notices.filter((each) => heard.current === null ? each.personal : each.number > heard.current);
    shown.value = { table, number: heard.current = number };
    if (fresh.length) toast(fresh.map((each) => say(each.text)).join(t("。", ". ")));
  }, [number]);
}
