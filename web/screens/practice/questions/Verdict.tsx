import "./questions.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "core/text/language.ts";
import { playSound } from "parts/sound/sound.ts";
import { Icon } from "parts/ui/Icon.tsx";

export function Verdict({ right, children }: { right: boolean; children?: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    playSound(right ? "coins" : "turn");
    heading.current!.closest(".card")?.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }, []);
  return (
    <h2 class={right ? "verdict right row wrap" : "verdict wrong row wrap"} role="status" ref={heading}>
      <Icon name={right ? "check" : "close"} />
      {right ? t("答对了", "Right") : t("不对", "Not quite")}
      {children}
    </h2>
  );
}
