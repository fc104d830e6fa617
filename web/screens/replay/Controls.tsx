import type { ComponentChildren } from "preact";
import type { CostlyMove } from "../../core/generated/replays.ts";
import { t } from "../../core/text/language.ts";
import { Icon } from "../../parts/ui/Icon.tsx";
import type { Playback } from "./playback.ts";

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

function Scrubber({ playback: { move, last, calls, goTo }, costly }: { playback: Playback; costly: CostlyMove[] }) {
  const along = (at: number) => `${100 * at / Math.max(1, last)}%`;
  return (
    <div class="scrubber">
      <span class="scrub-track">
        <i class="scrub-done" style={{ width: along(move) }} />
        {calls.map((at) => <i key={at} class="scrub-call" style={{ left: along(at) }} />)}
        {costly.map((each) => <i key={`!${each.move}`} class="scrub-costly" style={{ left: along(each.move) }} />)}
        <i class="scrub-thumb" style={{ left: along(move) }} />
      </span>
      <input
        type="range"
        aria-label={t("进度", "Move")}
        min={0}
        max={last}
        value={move}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

/** What lies above the hand in a replay. */
export function Controls({ playback, costly, reviewing, onReview, settled }: {
  playback: Playback;
  costly?: CostlyMove[];
  reviewing: boolean;
  onReview: () => void;
  /** Whether a settlement follows the last move. */
  settled: boolean;
}) {
  const { move, last, playing, open, goTo } = playback;
  const atEnd = move === last;
  return (
    <>
      <div class="scrub-row">
        <Scrubber playback={playback} costly={costly ?? []} />
        <span class="move-count">{move}/{last}</span>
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
    </>
  );
}
