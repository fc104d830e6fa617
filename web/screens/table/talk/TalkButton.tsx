import type { CSSProperties } from "preact";
import { useComputed } from "@preact/signals";
import { t } from "core/text/language.ts";
import { Icon } from "parts/ui/Icon.tsx";
import type { Table } from "../context.ts";
import { holdByKey, holdByPointer } from "./gestures.ts";
import { hasCompany } from "./lines.ts";
import { hold } from "./recording.ts";

/** A `compact` one has only its picture. */
export function TalkButton({ table, compact, style }: { table: Table; compact?: boolean; style?: CSSProperties }) {
  const held = useComputed(() => hold.value !== null).value, label = t("按住说话", "Hold to talk");
  const cancelling = useComputed(() => hold.value?.cancelling).value;
  const words = cancelling ? t("松开取消", "Cancel") : held ? t("松开发送", "Let go") : label;
  if (!hasCompany(table)) return null;
  return (
    <button
      type="button"
      class={compact ? "talk-button compact" : "talk-button"}
      style={style}
      aria-label={label}
      aria-pressed={held}
      title={t("按住说话（或按住 T 键）", "Hold to talk (or hold T)")}
      onPointerDown={(event) => event.button === 0 && holdByPointer(table, event)}
      onKeyDown={(event) => {
        if (event.key !== " ") return;
        event.preventDefault();
        holdByKey(table, event);
      }}
      // No menu, magnifier or selection for a long press, and no click or focus after it.
      onTouchStart={(event) => event.preventDefault()}
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Icon name="microphone" />
      {!compact && <span>{words}</span>}
    </button>
  );
}
