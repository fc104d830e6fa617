/** What the speaker sees of his own message, from the press until it has gone. */

import { LONGEST_SPEECH_SECONDS } from "core/speech.ts";
import { t } from "core/text/language.ts";
import { Button } from "parts/ui/controls.tsx";
import { useElapsed, useTimers } from "parts/ui/hooks.ts";
import { Icon } from "parts/ui/Icon.tsx";
import type { Table } from "../context.ts";
import { drop, isUp, type OwnMessage, send } from "./outbox.ts";
import { hold } from "./recording.ts";

const COUNTDOWN_SECONDS = 5;
const SLOW_MS = 700;
const OFFERED_SECONDS = 15;

export function Recorder() {
  if (!hold.value) return null;
  const { seconds, levels, cancelling, byKey } = hold.value;
  const left = Math.max(1, Math.ceil(LONGEST_SPEECH_SECONDS - (seconds ?? 0)));
  const state = cancelling ? "cancelling" : seconds === null ? "warming" : "hearing";
  return (
    <div class={`recorder ${state}`}>
      <span class="sound-bars" aria-hidden="true">
        <Icon name={cancelling ? "close" : "microphone"} />
        {levels.map((level, at) => <i key={at} style={{ height: 4 + 32 * Math.min(1, 2 * Math.sqrt(level)) }} />)}
      </span>
      <b class={left <= COUNTDOWN_SECONDS ? "countdown" : undefined}>
        {cancelling
          ? t("松开取消", "Let go to cancel")
          : seconds === null
          ? t("等麦克风…", "One moment…")
          : left <= COUNTDOWN_SECONDS
          ? t(`还能说 ${left} 秒`, `${left} s left`)
          : t(`请说话 ${Math.floor(seconds)}″`, `Speak ${Math.floor(seconds)}″`)}
      </b>
      <span role="status">
        {cancelling
          ? t("滑回去接着说", "Slide back to go on")
          : byKey
          ? t("松开发送，Esc 取消", "Esc cancels")
          : t("松开发送，上滑取消", "Slide up to cancel")}
      </span>
    </div>
  );
}

export function Unsent({ table, message: { clip, trouble, stranded } }: { table: Table; message: OwnMessage }) {
  const slow = useElapsed(SLOW_MS, clip), up = isUp(table.line);
  // Left alone, the card goes. Only the time in which it could be answered counts.
  useTimers(() => {
    if (!trouble || !up) return [];
    let seen = 0;
    return [setInterval(() => !document.hidden && ++seen >= OFFERED_SECONDS && drop(clip), 1000)];
  }, [clip, trouble, up]);
  if (stranded && !up) return <p class="unsent paper" role="status">{t("语音等连上再发", "Message waiting")}</p>;
  if (!trouble) return slow ? <p class="unsent paper" role="status">{t("语音发送中…", "Sending…")}</p> : null;
  if (!up) return null;
  return (
    <div class="unsent paper" role="alert">
      <p>
        <b class="warning">{t("语音没发出去：", "Not sent. ")}</b>
        {trouble.sentence}
      </p>
      <div class="row">
        <Button class="small" onClick={() => drop(clip)}>{t("不要了", "Delete")}</Button>
        <Button class="small primary grow" onClick={() => send(table.line, clip)}>{t("再发", "Send")}</Button>
      </div>
    </div>
  );
}
