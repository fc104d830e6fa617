import { language, say, t } from "core/text/language.ts";
import { CALLS, TILES } from "core/voice/words.ts";
import { Tile } from "../tiles/Tile.tsx";
import { confirm, mayDrop } from "../ui/confirm.tsx";
import { Button } from "../ui/controls.tsx";
import { FileButton } from "../ui/FileButton.tsx";
import { useArmed } from "../ui/hooks.ts";
import { Icon } from "../ui/Icon.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { previewClip } from "./clips.ts";
import { whyNoMicrophone } from "./microphone.ts";
import { play, useTake } from "./useTake.ts";
import { inChinese, wordName } from "./word_names.ts";

const FULL_METER = 0.25;

/** Android answers such an input with the phone's own recorder, which needs no https. An iPhone has none to offer. */
function RecorderAppButton({ class: classes, onFile, label }: {
  class: string;
  onFile: (file: File) => void;
  label: string;
}) {
  return (
    <label class={classes}>
      {label}
      <input
        type="file"
        class="unseen"
        accept="audio/*"
        capture="user"
        onChange={({ currentTarget: input }) => {
          if (input.files![0]) onFile(input.files![0]);
          input.value = "";
        }}
      />
    </label>
  );
}

/** One word: say it, hear it, keep it. */
export function WordSheet({ word, clip, onKeep, onDelete, onSkip, onClose }: {
  word: string;
  /** What is kept for this word already. */
  clip?: string;
  onKeep: (wav: ArrayBuffer) => Promise<void>;
  onDelete: () => Promise<void>;
  onSkip: () => void;
  onClose: () => void;
}) {
  const { take, busy, level, trouble, attempt, open, record, finish } = useTake();
  const listening = level !== null, obstacle = whyNoMicrophone();
  const viaApp = obstacle && /Android/.test(navigator.userAgent);
  const armed = useArmed(listening), idle = armed && !busy;
  const isCall = CALLS.includes(word), series = isCall ? CALLS : TILES;
  const place = `${series.indexOf(word) + 1}/${series.length}`;
  const close = async () => await mayDrop(take !== null) && onClose();
  const hear = () => take ? play(take) : previewClip({ text: clip! });

  async function erase() {
    const title = t(`删掉“${wordName(word)}”的录音？`, `Delete your “${wordName(word)}”?`);
    if (await confirm({ title, yes: t("删掉", "Delete") })) attempt(onDelete);
  }

  function advice(): string {
    if (listening) return t("请说！说完会自己停", "Say it now. It stops by itself");
    if (busy) return t("请稍等…", "One moment…");
    if (take) return t("录好了，满意就保存", "Recorded. Keep it if you like it");
    if (clip) return t("这个已经录过了", "You have recorded this one");
    return t("平时打牌怎么喊，就怎么说", "Say it as you do at the table");
  }

  const main = take ? "button grow" : "button primary grow", again = take || clip;
  const chooseFile = again ? t("换个文件", "Another file") : t("选录音文件", "Choose a file");
  const makeTake = !obstacle
    ? (
      <button type="button" class={main} disabled={!idle} onClick={record}>
        {again ? t("重录", "Record again") : t("开始录音", "Record")}
      </button>
    )
    : viaApp
    ? (
      <RecorderAppButton
        class={main}
        onFile={open}
        label={again ? t("重录", "Record again") : t("打开录音机", "Open the recorder")}
      />
    )
    : <FileButton class={main} disabled={!idle} onFile={open}>{chooseFile}</FileButton>;
  const foot = listening
    ? <Button class="primary grow" disabled={!armed} onClick={finish}>{t("说完了", "Done")}</Button>
    : (
      <>
        {!take && <Button disabled={!idle} onClick={onSkip}>{t("跳过", "Skip")}</Button>}
        {makeTake}
        {take && (
          <Button class="primary grow" disabled={!idle} onClick={() => attempt(() => onKeep(take.wav))}>
            {t("保存", "Keep")}
          </Button>
        )}
      </>
    );

  return (
    <Sheet
      title={isCall ? t(`录喊牌 ${place}`, `Call ${place}`) : t(`录牌名 ${place}`, `Tile ${place}`)}
      onClose={close}
      foot={foot}
    >
      <div class="voice-step stack" data-word={word}>
        <div class={listening ? "voice-cue card paper listening row" : "voice-cue card paper row"}>
          {!isCall && <Tile tile={word} />}
          <div>
            <b lang="zh-CN">{inChinese(word)}</b>
            {language.value === "en" && <p>{wordName(word)}</p>}
          </div>
          <span
            class="voice-meter"
            style={{ transform: `scaleX(${Math.min(1, Math.sqrt((level ?? 0) / FULL_METER))})` }}
          />
        </div>
        <div class="stack centred">
          {trouble
            ? <p class="warning" role="alert">{trouble.sentence}</p>
            : <p class="voice-advice" role="status">{advice()}</p>}
          {obstacle && !again && !trouble && (
            <p class="note">
              {say(obstacle)}
              {t(
                "请用手机自带的录音机录好，再传到这里。",
                " Use your phone's recorder app instead.",
              )}
            </p>
          )}
          <div class="voice-extras row wrap">
            {again && (
              <Button class="small" disabled={busy} onClick={hear}>
                <Icon name="play" />
                {t("听一听", "Listen")}
              </Button>
            )}
            {(!obstacle || viaApp) && (
              <FileButton class="button small" disabled={busy} onFile={open}>
                {t("选录音文件", "Choose a file")}
              </FileButton>
            )}
            {clip && !take && <Button class="small" disabled={busy} onClick={erase}>{t("删掉", "Delete")}</Button>}
          </div>
        </div>
      </div>
    </Sheet>
  );
}
