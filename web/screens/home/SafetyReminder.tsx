import { useLayoutEffect, useState } from "preact/hooks";
import { beginReminderIfDue, isReminding, putReminderAway } from "core/safety/reminders.ts";
import { t } from "core/text/language.ts";
import { SafetySheet } from "parts/safety/SafetySheet.tsx";
import { useStanding } from "parts/safety/standing.ts";
import { headline } from "parts/safety/words.ts";
import { useArmed } from "parts/ui/hooks.ts";
import { Icon } from "parts/ui/Icon.tsx";

function Card({ title, onOpen }: { title: string; onOpen: () => void }) {
  const armed = useArmed();
  return (
    <div class="safety-reminder resume-row paper">
      <button type="button" class="resume" disabled={!armed} onClick={onOpen}>
        <Icon name="alert" />
        <span class="resume-words">
          <span class="resume-head">
            <b>{title}</b>
          </span>
          <span class="note one-line">{t("点这里，看怎么保住", "Tap to prevent it")}</span>
        </span>
      </button>
      <button type="button" class="resume-all" disabled={!armed} onClick={putReminderAway}>
        {t("以后再说", "Later")}
      </button>
    </div>
  );
}

/** It lies above the other cards and waits until they have come (`ready`), so that it neither moves nor moves them. */
export function SafetyReminder({ ready }: { ready: boolean }) {
  const [open, setOpen] = useState(false);
  const standing = useStanding(), wanted = standing.is === "unsafe" && ready;
  useLayoutEffect(() => void (wanted && beginReminderIfDue()), [wanted]);
  return (
    <>
      {wanted && isReminding() && <Card title={headline(standing)} onOpen={() => setOpen(true)} />}
      {open && <SafetySheet onClose={() => setOpen(false)} />}
    </>
  );
}
