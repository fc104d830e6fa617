import "./carry.css";
import { useEffect, useState } from "preact/hooks";
import { copyText } from "core/clipboard.ts";
import type { Refusal } from "core/refusal.ts";
import { t } from "core/text/language.ts";
import { toast } from "core/toast.ts";
import { Button } from "../ui/controls.tsx";
import { Fold } from "../ui/Fold.tsx";

/** A button that copies what `prepare` makes. That is done beforehand, since Safari copies only at the very tap. */
export function Copying({ label, prepare }: { label: string; prepare: () => Promise<string[]> }) {
  const [texts, setTexts] = useState<string[]>([]), [refusal, setRefusal] = useState<Refusal>();
  const [copied, setCopied] = useState(0);
  useEffect(() => void prepare().then(setTexts, setRefusal), []);
  if (refusal) return <p class="warning" role="alert">{refusal.sentence}</p>;
  const count = texts.length, next = copied % count + 1, more = copied < count;

  async function copy(number: number) {
    if (!await copyText(texts[number - 1])) return toast(t("没复制上，请再点一次", "It was not copied; tap again"));
    setCopied(number);
  }

  const piece = (number: number) => t(`复制第 ${number} 段`, `Copy part ${number}`);
  return (
    <div class="stack">
      <Button class={more ? "primary" : ""} disabled={!count} onClick={() => copy(next)}>
        {!count ? t("正在准备…", "Getting ready…") : count > 1 ? piece(next) : label}
      </Button>
      {copied > 0 && (
        <p class="carry-done" role="status">
          {count > 1
            ? t(`第 ${copied} 段已复制，先去那边粘贴。`, `Part ${copied} is copied: paste it over there now. `)
            : t("已复制，请接着做下一步。", "Copied. Go on to the next step. ")}
          {t("别发给别人。", "Do not share it.")}
        </p>
      )}
      {count > 1 && (
        <>
          <p>
            {t(
              `东西多，分成了 ${count} 段。每复制一段，就去那边粘贴，再回来。`,
              `There is a lot, so it comes in ${count} parts. Paste each over there, then come back for the next.`,
            )}
          </p>
          <Fold title={t("漏了一段？", "Missed a part?")}>
            <div class="row wrap">
              {texts.map((_, index) => (
                <Button key={index} class="small" onClick={() => copy(index + 1)}>
                  {t(`第 ${index + 1} 段`, `Part ${index + 1}`)}
                </Button>
              ))}
            </div>
          </Fold>
        </>
      )}
    </div>
  );
}
