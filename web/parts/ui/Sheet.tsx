import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useHoldUpdate } from "core/offline/index.ts";
import { interceptBack } from "core/router.ts";
import { t } from "core/text/language.ts";
import { useArmed } from "./hooks.ts";
import { IconButton } from "./Icon.tsx";

const FOCUSABLE = "button:enabled, a[href], input:enabled, summary";

/** A modal panel. The browser's own <dialog> is missing from older phones. */
export function Sheet({ title, onClose, foot, children }: {
  title: string;
  onClose: () => void;
  foot?: ComponentChildren;
  children?: ComponentChildren;
}) {
  const panel = useRef<HTMLDivElement>(null);
  const armed = useArmed();
  useHoldUpdate(true);
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => interceptBack(() => close.current()), []);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    (panel.current!.querySelector<HTMLElement>(".sheet-body form:only-child input") ?? panel.current!).focus();
    return () => opener?.focus?.();
  }, []);
  // A control that goes takes the focus with it, and the keys would no longer reach the panel.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) panel.current!.focus({ preventScroll: true });
  });

  function onKeyDown(event: KeyboardEvent) {
    event.stopPropagation();
    if (event.key === "Escape" && !event.isComposing) onClose();
    if (event.key !== "Tab") return;
    const stops = Array.from(panel.current!.querySelectorAll<HTMLElement>(FOCUSABLE));
    const [first, last] = [stops[0], stops[stops.length - 1]];
    if (event.shiftKey ? event.target === first || event.target === panel.current : event.target === last) {
      event.preventDefault();
      (event.shiftKey ? last : first).focus();
    }
  }

  return (
    <div class="veil" onClick={(event) => armed && event.target === event.currentTarget && onClose()}>
      <div
        class="sheet"
        role="dialog"
        aria-modal="true"
        aria-label={title}
        tabIndex={-1}
        ref={panel}
        onKeyDown={onKeyDown}
      >
        <header class="sheet-head">
          <h2>{title}</h2>
          <IconButton name="close" label={t("关闭", "Close")} onClick={onClose} />
        </header>
        <div class="sheet-body">
          <div class="stack">{children}</div>
        </div>
        {foot && <footer class="page-foot">{foot}</footer>}
      </div>
    </div>
  );
}
