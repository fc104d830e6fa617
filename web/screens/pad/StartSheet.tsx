import { useState } from "preact/hooks";
import type { DealEntry } from "core/generated/messages.ts";
import { report } from "core/refusal.ts";
import { hasLadder } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { LevelField } from "parts/house_rules/SettingFields.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import { seatKeys } from "./parts.tsx";

/** Who deals, and at a table with 爬楼, on which level. Closing the sheet keeps what it shows. */
export function StartSheet({ names, entry, onChoose, onClose }: {
  names: string[];
  entry: DealEntry;
  onChoose: (dealer: number, level: number) => Promise<void>;
  onClose: () => void;
}) {
  const [level, setLevel] = useState(entry.level);

  function choose(dealer: number) {
    if (dealer !== entry.dealer || level !== entry.level) onChoose(dealer, level).catch(report);
    onClose();
  }

  return (
    <Sheet title={t("这一局谁坐庄？", "Who is the dealer?")} onClose={() => choose(entry.dealer)}>
      {hasLadder(entry.rules) && <LevelField value={level} onChange={setLevel} />}
      <div class="pad-keys">{seatKeys(names, entry.dealer, choose)}</div>
    </Sheet>
  );
}
