import { exportBackup } from "core/backup/exporting.ts";
import { t } from "core/text/language.ts";
import { useWorking } from "../offline/Working.tsx";

/** Show `sheet` while there is one. `save` gives the words that say where the file is, if it is saved already. */
export function useExport() {
  const { work, sheet } = useWorking(t("备份", "Backup"));
  const save = async () =>
    await work(t("正在导出", "Exporting"), exportBackup) &&
    t("已导出，请在“下载”里找。", "Exported. Look in your downloads.");
  return { save, sheet };
}
