import "./voice.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hosted } from "core/offline/index.ts";
import { type Refusal, report } from "core/refusal.ts";
import { t } from "core/text/language.ts";
import { compareWithHost } from "core/voice/host_copy.ts";
import { keptWords, readWords } from "core/voice/kept.ts";
import { deleteVoice, deleteWord, hostLags, keepWord, ownClips } from "core/voice/own.ts";
import { CALLS, TILES } from "core/voice/words.ts";
import { Tile } from "../tiles/Tile.tsx";
import { Switch } from "../ui/Choice.tsx";
import { confirm } from "../ui/confirm.tsx";
import { Button } from "../ui/controls.tsx";
import { Fold } from "../ui/Fold.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { previewClip } from "./clips.ts";
import { voicesOn } from "./listening.ts";
import { wordName } from "./word_names.ts";
import { WordSheet } from "./WordSheet.tsx";

interface Props {
  onClose: () => void;
  /** Why this is a bad moment to record. */
  caution?: string;
  children?: ComponentChildren;
}

function Words({ words, onPick }: { words: string[]; onPick: (word: string) => void }) {
  const clips = ownClips.value;
  return (
    <div class={words === CALLS ? "voice-words calls-to-record" : "voice-words"}>
      {words.map((word) => (
        <button
          type="button"
          key={word}
          class={word in clips ? "recorded" : undefined}
          aria-label={wordName(word) +
            (word in clips ? t("，已录", ", recorded") : t("，还没录", ", not recorded"))}
          onClick={() => onPick(word)}
        >
          {words === CALLS ? wordName(word) : <Tile tile={word} />}
          {word in clips && <Icon name="check" />}
        </button>
      ))}
    </div>
  );
}

function whoHears(): string {
  return hosted
    ? t(
      "录音存在这部手机上，这台服务器上也留一份。同桌和旁观的人都能听到。",
      "Clips are kept on this phone, with a copy on this server. Players and watchers at your tables can hear them.",
    )
    : t(
      "录音存在这部手机上。和家人朋友打牌时，会发给同桌和旁观的人听。",
      "Clips are kept on this phone. At a table with friends, they are sent to its players and watchers.",
    );
}

/** The player's own voice, and the switch for everybody's. A table adds its people as `children`. */
export function VoiceSheet({ onClose, caution, children }: Props) {
  const [word, setWord] = useState<string>();
  const [refusal, setRefusal] = useState<Refusal>();
  const ready = keptWords.value !== null, clips = ownClips.value;
  const missing = (words: string[]) => words.filter((each) => !clips[each]);
  const count = (words: string[]) => `${words.length - missing(words).length}/${words.length}`;
  const read = () => void readWords().then(compareWithHost, setRefusal);
  useEffect(read, []);

  async function deleteAll() {
    const detail = hosted
      ? t(
        "手机上和服务器上你的录音会全部删掉，找不回来。",
        "All your clips are deleted for good, here and on the server.",
      )
      : t("你的录音会全部删掉，找不回来。", "All your clips are deleted for good.");
    if (await confirm({ title: t("删掉全部录音？", "Delete your voice?"), detail, yes: t("删掉", "Delete") })) {
      await deleteVoice().catch(report);
    }
  }

  function pick(picked: string) {
    setWord(picked);
    if (clips[picked]) previewClip({ text: clips[picked] });
  }

  /** It lies over the list, which so keeps its place. */
  function wordSheet(word: string) {
    const series = CALLS.includes(word) ? CALLS : TILES;
    const [next] = missing(series.slice(series.indexOf(word) + 1));
    // The sheet may have been closed while the word was on its way.
    const advance = () => setWord((shown) => shown === word ? next : shown);
    return (
      <WordSheet
        key={word}
        word={word}
        clip={clips[word]}
        onKeep={(wav) => keepWord(word, wav).then(advance)}
        onDelete={() => deleteWord(word)}
        onSkip={advance}
        onClose={() => setWord(undefined)}
      />
    );
  }

  const [nextCall] = missing(CALLS), [nextTile] = missing(TILES);
  const begun = Object.keys(clips).length > 0;
  const foot = ready && (nextCall ?? nextTile) && (
    <Button
      class={nextCall ? "primary grow" : "grow"}
      onClick={() => setWord(nextCall ?? nextTile)}
    >
      {!begun
        ? t("录我的声音", "Record my voice")
        : nextCall
        ? t("接着录", "Record the rest")
        : t("再录牌名", "Record the tiles too")}
    </Button>
  );
  const list = (
    <Sheet title={t("乡音报牌", "Our voices")} onClose={onClose} foot={foot}>
      <div class="voice-switches stack">
        <Switch
          label={t("播放大家的录音", "Play voices")}
          value={voicesOn.value}
          onChange={(on) => voicesOn.value = on}
        />
        {children}
      </div>
      {refusal && !ready && (
        <div class="row">
          <p class="warning grow" role="alert">{refusal.sentence}</p>
          <Button class="small" onClick={read}>{t("重试", "Try again")}</Button>
        </div>
      )}
      {ready && (
        <>
          <h3>{t(`我的喊牌 ${count(CALLS)}`, `My calls ${count(CALLS)}`)}</h3>
          <p>
            {t(
              "用家乡话录下吃、碰、杠、胡，大家听到的就是你的声音。没录的用合成语音报。",
              "Record the calls in your own dialect, and your seat speaks with your voice. A synthetic voice says the rest.",
            )}
          </p>
          {caution && <p class="warning">{caution}</p>}
          <Words words={CALLS} onPick={pick} />
          <Fold title={t(`我的牌名 ${count(TILES)}（可以不录）`, `My tiles ${count(TILES)} (optional)`)}>
            <Words words={TILES} onPick={pick} />
          </Fold>
          <p class="note">
            {begun && t("点一个词，可以试听、重录或删掉。", "Tap a word to hear, redo or delete it. ")}
            {whoHears()}
            {hostLags.value &&
              t("改动还没传到服务器，连上后会自动传。", " The server gets your changes once it is reached.")}
          </p>
          {begun && <Button class="small" onClick={deleteAll}>{t("删掉我的全部录音", "Delete my voice")}</Button>}
        </>
      )}
    </Sheet>
  );
  return <>{list}{word && wordSheet(word)}</>;
}
