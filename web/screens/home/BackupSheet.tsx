import { useState } from "preact/hooks";
import { askAgain } from "../../core/connection/everywhere.ts";
import type { Refusal } from "../../core/connection/refusal.ts";
import type { Imported } from "../../core/generated/phone.ts";
import { hosted } from "../../core/offline/index.ts";
import { exportBackup, importBackup } from "../../core/phone/backup.ts";
import { t } from "../../core/text/language.ts";
import { FileButton } from "../../parts/ui/FileButton.tsx";
import { Sheet } from "../../parts/ui/Sheet.tsx";

function summary({ deals, tables, pads, damaged }: Imported): string {
  const added = deals + tables + pads
    ? t(
      `已导入：战绩 ${deals} 局，牌桌 ${tables} 张，记分 ${pads} 本。`,
      `Imported. Finished deals: ${deals}; tables: ${tables}; score pads: ${pads}.`,
    )
    : t("文件里的牌局和记分，这里都已经有了。", "This phone already has every game and pad in the file.");
  return added + (damaged ? t(`另有 ${damaged} 项损坏，没有导入。`, ` Damaged and left out: ${damaged}.`) : "");
}

export function BackupSheet({ onClose }: { onClose: () => void }) {
  const [outcome, setOutcome] = useState<Imported | "reading" | { refusal: Refusal } | null>(null);
  const refused = (refusal: Refusal) => setOutcome({ refusal });

  function bringIn(file: File) {
    setOutcome("reading");
    importBackup(file).then(setOutcome, refused).then(askAgain);
  }

  return (
    <Sheet title={t("备份", "Backup")} onClose={onClose}>
      <p>
        {t(
          "这部手机上的牌局、战绩、记分和设置，可以存成一个文件，换手机时再导入。导入不会删掉已有的。",
          "One file keeps this phone's games, history, score pads and settings. Importing it adds to what a phone holds.",
        )}
      </p>
      {hosted && (
        <p class="note">
          {t("别发给别人：导入它的人能坐你的座位。", "Keep it to yourself: whoever imports it can take your seats.")}
        </p>
      )}
      <button type="button" class="button primary" onClick={() => exportBackup().catch(refused)}>
        {t("导出备份", "Export a backup")}
      </button>
      <FileButton class="button" disabled={outcome === "reading"} onFile={bringIn}>
        {outcome === "reading" ? t("正在导入…", "Importing…") : t("导入备份", "Import a backup")}
      </FileButton>
      {outcome && outcome !== "reading" && (
        "refusal" in outcome
          ? <p class="warning" role="alert">{outcome.refusal.sentence}</p>
          : <p role="status">{summary(outcome)}</p>
      )}
    </Sheet>
  );
}
