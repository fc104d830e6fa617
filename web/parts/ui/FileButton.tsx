import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

export function FileButton({ class: classes, disabled, onFile, children }: {
  class: string;
  disabled?: boolean;
  onFile: (file: File) => void;
  children: ComponentChildren;
}) {
  const input = useRef<HTMLInputElement>(null);
  function onChange() {
    const file = input.current!.files![0];
    // Emptied, so that the same file can be chosen again once it is mended.
    input.current!.value = "";
    if (file) onFile(file);
  }
  // No `accept`: phones grey out a .jsonl file, whose type they do not know.
  return (
    <>
      <button type="button" class={classes} disabled={disabled} onClick={() => input.current!.click()}>
        {children}
      </button>
      <input type="file" hidden ref={input} onChange={onChange} />
    </>
  );
}
