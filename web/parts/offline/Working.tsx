import "./working.css";
import { useState } from "preact/hooks";
import { installation } from "core/offline/index.ts";
import { engineShare } from "core/offline/install.ts";
import { t } from "core/text/language.ts";
import { toast } from "core/toast.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { Progress } from "./Progress.tsx";

export type OnShare = (share: number) => void;

/** A sheet that shows a job's progress, for as long as one runs. */
export function useWorking(title: string) {
  const [now, setNow] = useState<{ doing: string; percent: number } | null>(null);

  function work<Result>(doing: string, job: (onShare: OnShare) => Promise<Result>): Promise<Result> {
    let percent = -1;
    const onShare = (share: number) => {
      if (percent !== (percent = Math.floor(100 * share))) setNow({ doing, percent });
    };
    onShare(0);
    return job(onShare).finally(() => setNow(null));
  }

  return { work, sheet: now && <Working title={title} {...now} /> };
}

function Working({ title, doing, percent }: { title: string; doing: string; percent: number }) {
  const download = installation.value, fetched = download.stage === "downloading" ? download.share : engineShare.value;
  return (
    <Sheet title={title} onClose={() => toast(t("请等一下，马上就好", "Please wait; it is nearly done"))}>
      <label class="backup-progress">
        {doing} {percent}%
        <progress value={percent / 100} />
      </label>
      {fetched !== null && <Progress share={fetched} />}
    </Sheet>
  );
}
