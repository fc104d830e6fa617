import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { api } from "../../core/connection/api.ts";
import { Refusal } from "../../core/connection/refusal.ts";
import type { FileDeal } from "../../core/generated/replays.ts";
import { navigate, route } from "../../core/router.ts";
import { t } from "../../core/text/language.ts";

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
  navigate("/replay", { replace: route.value.path.startsWith("/replay") });
  const outcome = await read(file).then((deals) => ({ deals }), (refusal: Refusal) => ({ refusal }));
  if (recordFile.value === reading) recordFile.value = { ...reading, ...outcome };
}

export function OpenFileButton({ primary }: { primary?: boolean }) {
  const input = useRef<HTMLInputElement>(null);
  function onChange() {
    const file = input.current!.files![0];
    // Emptied, so that the same file can be chosen again once it is mended.
    input.current!.value = "";
    if (file) open(file);
  }
  // No `accept`: phones grey out a .jsonl file, whose type they do not know.
  return (
    <>
      <button
        type="button"
        class={primary ? "button primary" : "button small open-record"}
        onClick={() => input.current!.click()}
      >
        {t("打开牌谱", "Open a record")}
      </button>
      <input type="file" hidden ref={input} onChange={onChange} />
    </>
  );
}
