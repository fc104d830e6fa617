import type { Offer, Wishes } from "core/backup/importing.ts";
import type { Imported } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { dealCount } from "core/text/words.ts";
import { Button } from "../ui/controls.tsx";

export function ImportReport({ offer, wishes, imported, onBringBack }: {
  offer: Offer;
  wishes: Wishes;
  imported: Imported;
  onBringBack: () => void;
}) {
  const { deals, tables, pads, pads_twice: padsTwice, deleted_pads: deleted, damaged } = imported;
  // A match that forked has usually forked its table too.
  const matchesTwice = Math.max(imported.matches_twice, imported.tables_twice);
  const ruleSets = wishes.ruleSets ? offer.new_rule_sets.length : 0;
  const added = [
    deals && t(`战绩 ${deals} 局`, dealCount(deals)),
    tables && t(`牌桌 ${tables} 张`, tables === 1 ? "1 table" : `${tables} tables`),
    pads && t(`记分 ${pads} 本`, pads === 1 ? "1 score pad" : `${pads} score pads`),
  ].filter(Boolean);
  const sentences = [
    added.length
      ? t(`已导入：${added.join("，")}。`, `Imported: ${added.join(", ")}.`)
      : !(wishes.player && !offer.holds.deals) && t("没有新的牌局和记分。", "There was no new game or pad."),
    matchesTwice && t(
      `有 ${matchesTwice} 场牌两边打得不一样，两份都留着了。`,
      `Matches that went on differently on each phone, and are now here twice: ${matchesTwice}.`,
    ),
    padsTwice && t(
      `有 ${padsTwice} 本记分两边记得不一样，两份都留着了。备份里的那份标着“导入的”。`,
      `Pads that differ on each phone, and are now here twice: ${padsTwice}. The backup's copy is marked “Imported”.`,
    ),
    offer.bringsPractice && t("练习记录已合在一起。", "Its practice has joined this phone's."),
    ruleSets && t(`添了 ${ruleSets} 套规矩。`, `Rule sets added: ${ruleSets}.`),
    wishes.voice && t("录音已添上。", "Its recordings are added."),
    wishes.preferences && offer.preferences.length && t("设置已换过来。", "Its settings are now yours."),
    wishes.player && t("座位、战绩和亲友圈都跟过来了。", "Its player's seats, history and circles are now yours."),
    damaged && t(`另有 ${damaged} 项损坏，没有导入。`, `Damaged and left out: ${damaged}.`),
    deleted &&
    t(`有 ${deleted} 本记分在这里删掉过，没有导入。`, `Pads that you deleted here, and so left out: ${deleted}.`),
  ];
  return (
    <>
      <div class="stack" role="status">
        {sentences.map((words, index) => words ? <p key={index}>{words}</p> : null)}
      </div>
      {deleted > 0 && <Button onClick={onBringBack}>{t("把删掉的也找回来", "Bring the deleted pads back")}</Button>}
    </>
  );
}
