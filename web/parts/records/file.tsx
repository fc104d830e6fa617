import { signal } from "@preact/signals";
import { api } from "core/connection/api.ts";
import type { FileDeal } from "core/generated/messages.ts";
import { Refusal } from "core/refusal.ts";
import { navigate, route } from "core/router.ts";
import { t } from "core/text/language.ts";
import { FileButton } from "../ui/FileButton.tsx";

/** The server's limit. It is checked here too, so that a video chosen by mistake is not uploaded first. */
const LARGEST_MB = 1;

/** The file that was chosen last. With neither deals nor a refusal, it is still being read. */
export const recordFile = signal<{ name: string; deals?: FileDeal[]; refusal?: Refusal } | null>(null);

function read(file: File): Promise<FileDeal[]> {
  if (file.size <= LARGEST_MB * 2 ** 20) return api("open_record_file", { body: file });
  return Promise.reject(
    new Refusal([
      `文件太大，牌谱最多 ${LARGEST_MB} MB`,
      `the file is too large; a record file may have ${LARGEST_MB} MB at most`,
    ]),
  );
}

async function open(file: File) {
  const reading = recordFile.value = { name: file.name };
  navigate("/replay", { replace: route.value.path.startsWith("/replay"), keepPage: true });
  const outcome = await read(file).then((deals) => ({ deals }), (refusal: Refusal) => ({ refusal }));
  if (recordFile.value === reading) recordFile.value = { ...reading, ...outcome };
}

export function OpenFileButton({ primary }: { primary?: boolean }) {
  return (
    <FileButton class={primary ? "button primary" : "button small open-record"} onFile={open}>
      {t("打开牌谱", "Open a record")}
    </FileButton>
  );
}
