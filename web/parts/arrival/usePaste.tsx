import "../carry/carry.css";
import { useState } from "preact/hooks";
import { type PartialParcel, unpack } from "core/carry/parcel.ts";
import { GAMES, holdsPieces } from "core/carry/text.ts";
import { hosted } from "core/offline/index.ts";
import type { Refusal } from "core/refusal.ts";
import { saveFile } from "core/save_file.ts";
import { t } from "core/text/language.ts";
import { useImport } from "../backup/useImport.tsx";
import { Button } from "../ui/controls.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { Arrival, type PrivateLink, readLink } from "./Arrival.tsx";

interface News {
  refusal?: Refusal;
  unfinished?: PartialParcel;
  saved?: File;
  link?: PrivateLink;
  /** The browser would not hand the clipboard over at a tap. */
  byHand?: true;
}

function Report({ refusal, unfinished, saved, byHand }: News) {
  if (refusal) return <p class="warning" role="alert">{refusal.sentence}</p>;
  if (saved) {
    return (
      <>
        <p class="carry-done" role="status">
          {t(`已保存 ${saved.name}，请在“下载”里找。`, `Saved ${saved.name}. Look in your downloads.`)}
        </p>
        <Button onClick={() => saveFile(saved)}>{t("再存一次", "Save it again")}</Button>
      </>
    );
  }
  if (!unfinished && !byHand) return null;
  return (
    <p class="carry-done" role="status">
      {unfinished
        ? t(
          `共 ${unfinished.count} 段，收到了 ${unfinished.have} 段。请回去复制第 ${unfinished.next} 段，再来粘贴。`,
          `${unfinished.have} of ${unfinished.count} parts have come. Go back, copy part ${unfinished.next}, and paste it here.`,
        )
        : t("请长按下面的框，选“粘贴”。", "Press and hold the box below, and choose Paste.")}
    </p>
  );
}

/**
 * Taking in whatever was copied elsewhere: games, a file or a private link. Show `controls` on a screen, or call `begin` from
 * a tap to have them in a sheet. Show `sheet` while there is one.
 */
export function usePaste(onDone: () => void, label = t("粘贴我的牌局", "Paste my games")) {
  const [news, setNews] = useState<News>({}), [open, setOpen] = useState(false);
  const onRefusal = (refusal: Refusal) => setNews({ refusal });
  const importing = useImport({ pasted: true, onRefusal, onDone: () => (setOpen(false), onDone()) });
  // Plain http has no clipboard API.
  const readable = Boolean(navigator.clipboard?.readText);

  async function receive(text: string) {
    const link = hosted && !holdsPieces(text) && readLink(text);
    if (link) return setNews({ link });
    const parcel = await unpack(text);
    if (!(parcel instanceof File)) return setNews({ unfinished: parcel });
    if (parcel.name !== GAMES) return setNews(await saveFile(parcel) ? { saved: parcel } : {});
    setNews({});
    await importing.examine(parcel);
  }

  const take = (text: string) => void receive(text).catch(onRefusal);
  const read = () => navigator.clipboard.readText().then(take, () => setNews({ byHand: true }));

  function begin(text?: string) {
    setOpen(true);
    setNews({});
    if (text !== undefined) take(text);
    else if (readable) read();
  }

  const hold = t("长按这里，选“粘贴”", "Press and hold here, and choose Paste");
  const controls = (
    <>
      {readable && <Button class="primary" onClick={read}>{label}</Button>}
      <Report {...news} />
      {/* The text is never put in the box, where it would take seconds to lay out. A keyboard's paste comes as input. */}
      <textarea
        class="input carry-box"
        inputMode="none"
        aria-label={hold}
        placeholder={readable && !news.byHand ? t(`或者${hold}`, "Or press and hold here, and choose Paste") : hold}
        onPaste={(event) => {
          event.preventDefault();
          take(event.clipboardData!.getData("text/plain"));
        }}
        onInput={({ currentTarget: box }) => {
          take(box.value);
          box.value = "";
        }}
      />
    </>
  );
  const sheet = importing.sheet ||
    (news.link && (
      <Sheet title={label} onClose={() => setNews({})}>
        <Arrival link={news.link} onCancel={() => setNews({})} />
      </Sheet>
    )) ||
    (open && (
      <Sheet title={label} onClose={() => setOpen(false)}>
        <p>
          {t(
            "先回原来玩的地方，点“设置 → 备份和导入 → 把牌局带走 → 复制我的牌局”，再到这里粘贴。",
            "Where you played before, tap Settings → Back up or import → Take my games along → Copy my games. Then paste here.",
          )}
        </p>
        {controls}
      </Sheet>
    ));
  return { controls, sheet, begin };
}
