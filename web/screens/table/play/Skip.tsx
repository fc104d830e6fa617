import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { useArmed } from "../../../parts/ui/hooks.ts";

/** A scene over the whole table. It ends by itself, or sooner at a tap or a key. */
export function Skip({ class: name, milliseconds, onEnd, children }: {
  class: string;
  milliseconds: number;
  onEnd: () => void;
  children: ComponentChildren;
}) {
  const armed = useArmed();
  useEffect(() => {
    const timer = setTimeout(onEnd, milliseconds);
    const onKeyDown = (event: KeyboardEvent) => event.repeat || onEnd();
    addEventListener("keydown", onKeyDown);
    return () => {
      clearTimeout(timer);
      removeEventListener("keydown", onKeyDown);
    };
  }, []);
  return <button type="button" class={`scene ${name}`} disabled={!armed} onClick={onEnd}>{children}</button>;
}
