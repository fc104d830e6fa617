import { useState } from "preact/hooks";
import { hosted } from "core/offline/index.ts";
import { inWeChat } from "core/offline/support.ts";
import type { Refusal } from "core/refusal.ts";
import { addressOf } from "core/router.ts";
import { t } from "core/text/language.ts";
import { usePaste } from "parts/arrival/usePaste.tsx";
import { useImport } from "parts/backup/useImport.tsx";
import { SafetyLine } from "parts/safety/SafetyLine.tsx";
import { useExport } from "parts/safety/useExport.ts";
import { Button } from "parts/ui/controls.tsx";
import { FileButton } from "parts/ui/FileButton.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";

export function BackupSheet({ onClose }: { onClose: () => void }) {
  const [news, setNews] = useState<{ exported?: string | false; refusal?: Refusal }>({});
  const onRefusal = (refusal: Refusal) => setNews({ refusal });
  const exporting = useExport(), importing = useImport({ pasted: false, onRefusal, onDone: onClose });
  const paste = usePaste(onClose);
  const save = () => exporting.save().then((exported) => setNews({ exported }), onRefusal);

  function examine(file: File) {
    setNews({});
    importing.examine(file);
  }

  return exporting.sheet || importing.sheet || paste.sheet || (
    <Sheet title={t("备份", "Backup")} onClose={onClose}>
      <SafetyLine />
      <p>
        {t(
          "这部手机上的牌局、战绩、记分、练习、录音和设置，可以存成一个文件，换手机时再导入。导入只添不删。",
          "One file keeps this phone's games, history, score pads, practice, recordings and settings. Importing it only adds.",
        )}
      </p>
      {hosted && (
        <p class="note">
          {t(
            "服务器上的座位和战绩不在文件里，请用“换手机或浏览器”带过去。",
            "Your seats and history on this host are not in it. “Change phone or browser” moves those.",
          )}
        </p>
      )}
      <Button class={inWeChat ? "" : "primary"} onClick={save}>{t("导出备份", "Export a backup")}</Button>
      <FileButton class="button" onFile={examine}>{t("导入备份", "Import a backup")}</FileButton>
      {news.exported && <p role="status">{news.exported}</p>}
      {news.refusal && <p class="warning" role="alert">{news.refusal.sentence}</p>}
      <p>
        {t(
          "在微信、浏览器和主屏幕之间换，不用文件：这边复制，那边粘贴。",
          "Between WeChat, a browser and the home screen you need no file: copy in one, and paste in the other.",
        )}
      </p>
      <a class={inWeChat ? "button primary" : "button"} href={addressOf(inWeChat ? "/carry" : "/carry/copy")}>
        {t("把牌局带走", "Take my games along")}
      </a>
      <Button onClick={() => paste.begin()}>{t("粘贴我的牌局", "Paste my games")}</Button>
    </Sheet>
  );
}
