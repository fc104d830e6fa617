import type { ComponentChildren } from "preact";
import type { DealAnalysis } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { Icon } from "parts/ui/Icon.tsx";
import type { Playback } from "./playback.ts";
import { Scrubber } from "./Scrubber.tsx";

function Key({ label, children, class: kind = "", ...button }: {
  label: string;
  children: ComponentChildren;
  class?: string;
  disabled?: boolean;
  "aria-pressed"?: boolean;
  onClick: () => void;
}) {
  return (
    <button type="button" class={`replay-key ${kind}`} aria-label={label} {...button}>
      {children}
      {label}
    </button>
  );
}

/** What lies above the hand in a replay. */
export function Controls({ playback, analysis, reviewing, onReview, onRerun, settled }: {
  playback: Playback;
  analysis?: DealAnalysis;
  reviewing: boolean;
  onReview: () => void;
  onRerun: () => void;
  /** Whether a settlement follows the last move. */
  settled: boolean;
}) {
  const { move, last, playing, open, goTo } = playback;
  const atEnd = move === last, costly = analysis?.costly;
  return (
    <div class="replay-controls">
      <div class="scrub-row">
        <Scrubber playback={playback} analysis={analysis} />
        <Key label={t("接着打", "Play on")} disabled={!settled} onClick={onRerun}>
          <Icon name="branch" />
        </Key>
      </div>
      <div class="replay-keys">
        <Key label={t("亮牌", "Hands")} aria-pressed={open} onClick={() => playback.change({ open: !open })}>
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z" />
            {!open && <path d="M5 20L19 4" />}
          </svg>
        </Key>
        <Key label={t("上一步", "Prev")} disabled={move === 0} onClick={() => goTo(move - 1)}>
          <Icon name="back" />
        </Key>
        {atEnd && settled
          ? (
            <Key class="main" label={t("看结算", "Scores")} onClick={() => goTo(last + 1)}>
              <Icon name="calculator" />
            </Key>
          )
          : (
            <Key class="main" label={playing ? t("暂停", "Pause") : t("播放", "Play")} onClick={playback.playOrPause}>
              <Icon name={playing ? "pause" : "play"} />
            </Key>
          )}
        <Key label={t("下一步", "Step")} disabled={atEnd} onClick={() => goTo(move + 1)}>
          <Icon name="next" />
        </Key>
        <Key label={t("吃碰处", "To call")} disabled={atEnd} onClick={playback.nextCall}>
          <Icon name="skip" />
        </Key>
        <Key label={t("复盘", "Review")} aria-pressed={reviewing} onClick={onReview}>
          <Icon name="hint" />
          {!!costly?.length && <b class="costly-count">{costly.length}</b>}
        </Key>
      </div>
    </div>
  );
}
