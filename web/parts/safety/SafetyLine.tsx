import "./safety.css";
import { useState } from "preact/hooks";
import { t } from "core/text/language.ts";
import { Icon } from "../ui/Icon.tsx";
import { SafetySheet } from "./SafetySheet.tsx";
import { useStanding } from "./standing.ts";
import { backupAge, headline } from "./words.ts";

const ICONS = { unknown: "shield", nothing: "shield", safe: "shielded", unsafe: "alert" } as const;

/** Always of one height, so that nothing moves when the browser answers. */
export function SafetyLine() {
  const [open, setOpen] = useState(false);
  const standing = useStanding();
  return (
    <>
      <button type="button" class="safety-line row" data-standing={standing.is} onClick={() => setOpen(true)}>
        <Icon name={ICONS[standing.is]} />
        <span class="grow">
          <b class="one-line">{headline(standing)}</b>
          <span class="note one-line">
            {standing.is === "nothing" ? t("不用备份", "No backup is needed") : backupAge()}
          </span>
        </span>
        <Icon name="next" />
      </button>
      {open && <SafetySheet onClose={() => setOpen(false)} />}
    </>
  );
}
