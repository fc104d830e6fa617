import type { Loaded } from "core/connection/api.ts";
import type { PackedRecord } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { ShareBox } from "./ShareBox.tsx";

/** The link of a challenge, or of the reply to one, once it has been packed. */
export function ChallengeLink(
  { link: { answer, refusal, stale }, lead }: { link: Loaded<PackedRecord>; lead?: string },
) {
  if (!answer || stale) return <p class={refusal ? "warning" : "note"}>{refusal?.sentence ?? "…"}</p>;
  return (
    <ShareBox path="/practice/challenge" fragment={`#deal=${answer.packed}`} lead={lead}>
      <p class="note">{t("链接比较长，请完整地发过去。", "The link is long. Send all of it.")}</p>
    </ShareBox>
  );
}
