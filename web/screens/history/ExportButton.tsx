import { fileFrom, type Place } from "core/connection/api.ts";
import { saveFile } from "core/save_file.ts";
import { today } from "core/text/clock.ts";
import { language, t } from "core/text/language.ts";
import { toast } from "core/toast.ts";
import { Button } from "parts/ui/controls.tsx";
import { Icon } from "parts/ui/Icon.tsx";
import { allDeals } from "./together.ts";

/** One CSV file of the deals in all the `places`. It is `partial` if another could not be asked. */
export function ExportButton({ places, partial }: { places: Place[]; partial: boolean }) {
  async function save() {
    const files = await Promise.all(
      places.map((place) => fileFrom(place, "history_spreadsheet", { language: language.value })),
    );
    const merged = allDeals(await Promise.all(files.map((file) => file.text())));
    await saveFile(new File([merged], `nanchang-history-${today()}.csv`, { type: files[0].type }));
    if (partial) {
      toast(
        t(
          "有一部分战绩现在读不到，表格里只有这一页上的",
          "Part of the history is out of reach; the file has what is shown here",
        ),
      );
    }
  }

  return (
    <Button class="small" request={save}>
      <Icon name="download" />
      {t("导出表格（CSV）", "Export for Excel (CSV)")}
    </Button>
  );
}
