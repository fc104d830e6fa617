import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "core/text/language.ts";

/** It takes the focus, so that Enter presses it. */
export function NextButton({ onClick, words = t("下一题", "Next") }: { onClick: () => void; words?: string }) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const focus = () => document.querySelector(".veil") || button.current?.focus({ preventScroll: true });
    // Clicking about in the explanation does not take Enter away. A click from the keyboard has no `detail`.
    const afterClick = ({ detail }: MouseEvent) => detail && focus();
    focus();
    addEventListener("click", afterClick);
    return () => removeEventListener("click", afterClick);
  }, []);
  return (
    <button
      type="button"
      class="button primary next-question"
      ref={button}
      // The Enter that gave the answer may still be held down.
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      onClick={onClick}
    >
      {words}
    </button>
  );
}
