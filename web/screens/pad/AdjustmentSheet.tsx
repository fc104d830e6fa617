/** A false win (诈胡), or any other points that change hands by agreement. */

import { useState } from "preact/hooks";
import type { Adjustment, PadDeal, PadView } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { signed } from "core/text/words.ts";
import { Choice } from "parts/ui/Choice.tsx";
import { ColumnName } from "parts/ui/ColumnName.tsx";
import { confirm, mayDrop } from "parts/ui/confirm.tsx";
import { Button, Input } from "parts/ui/controls.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import { useRequest } from "parts/ui/useRequest.ts";
import { useAdjustmentDraft, withSeat } from "./draft.ts";
import { Scores, seatKeys } from "./parts.tsx";
import { namesIn } from "./people.ts";
import type { Typed } from "./stored_drafts.ts";
import type { Change } from "./usePad.ts";

const LONGEST_NOTE = 60;

function typedFrom({ kind, points, note }: Adjustment): Typed {
  const fined = kind === "false_win" && points.some(Boolean),
    amounts = points.map((each) => each ? String(Math.abs(each)) : "");
  return {
    kind,
    offender: fined ? points.findIndex((each) => each < 0) : null,
    fine: fined ? String(Math.max(...points)) : "",
    amounts,
    pays: points.map((each) => each < 0),
    note,
  };
}

/** Full-width digits count. Anything but a whole number is NaN, and is refused rather than guessed at. */
function amountIn(text: string): number {
  const digits = text.normalize("NFKC").trim();
  return /^\d{0,6}$/.test(digits) ? Number(digits) : NaN;
}

function pointsOf({ kind, offender, fine, amounts, pays }: Typed): number[] {
  if (kind === "agreed") return amounts.map((text, seat) => amountIn(text) * (pays[seat] ? -1 : 1));
  return amounts.map((_, seat) =>
    offender === null ? 0 : amountIn(fine) * (seat === offender ? 1 - amounts.length : 1)
  );
}

/** The note is spaced as it will be stored, so that a draft can be told from what was saved. */
function adjustmentOf(typed: Typed): Adjustment {
  return { kind: typed.kind, points: pointsOf(typed), note: typed.note.trim().replace(/\s+/g, " ") };
}

/** Whether figures were typed for the kind that is not in sight, and so would not be saved. */
function hidesFigures(typed: Typed, first: Typed): boolean {
  const hidden = (each: Typed) => typed.kind === "agreed" ? each.fine : each.amounts.join(" ");
  return hidden(typed).trim() !== "" && hidden(typed) !== hidden(first);
}

function hiddenFiguresQuestion({ kind }: Typed) {
  const [saved, other] = kind === "agreed" ? kindNames().reverse() : kindNames();
  return {
    title: t(`“${other}”里也填了分数`, `Points are also typed under “${other}”`),
    detail: t(
      `一次只记一笔。现在只记“${saved}”，另一笔请再记一次。`,
      `Only “${saved}” is saved now. Enter the other on its own.`,
    ),
    yes: t("只记这一笔", "Save this one"),
  };
}

function kindNames(): string[] {
  return [t("诈胡", "False win"), t("其他调分", "Other adjustment")];
}

function faultOf(typed: Typed, points: number[]): string | null {
  const excess = points.reduce((sum, each) => sum + each);
  if (typed.kind === "false_win" && typed.offender === null) return t("请点谁诈胡了", "Tap who made the false win");
  if (Number.isNaN(excess)) return t("分数只填数字，最多六位", "Points are digits only, six at most");
  if (!points.some(Boolean)) return t("请填分数", "Enter the points");
  if (excess) {
    return t(`收付要相等，现在合计 ${signed(excess)}`, `They must add up to 0, and come to ${signed(excess)}`);
  }
  return [...typed.note].length > LONGEST_NOTE
    ? t(`备注最多 ${LONGEST_NOTE} 个字`, `A note has ${LONGEST_NOTE} characters at most`)
    : null;
}

function Amount(props: { "aria-label": string; value: string; onInput: (text: string) => void }) {
  return <Input class="pad-amount" inputMode="numeric" placeholder="0" {...props} />;
}

export function AdjustmentSheet(
  { pad, deal, change, onClose }: { pad: PadView; deal?: PadDeal; change: Change; onClose: () => void },
) {
  const entry = deal?.entry ?? pad.blank_entry, names = namesIn(pad, entry);
  const [first] = useState(typedFrom(entry.adjustment ?? { kind: "false_win", points: names.map(() => 0), note: "" }));
  const draft = useAdjustmentDraft(pad, deal), typed = draft.typed ?? first;
  const [busy, run] = useRequest();
  const type = (part: Partial<Typed>) => draft.type({ ...typed, ...part }, adjustmentOf({ ...typed, ...part }));
  const points = pointsOf(typed), fault = faultOf(typed, points), fineLabel = t("赔给每家几分", "Paid to each player");

  async function save() {
    if (hidesFigures(typed, first) && !await confirm(hiddenFiguresQuestion(typed))) return;
    await change("enter_deal", { entry_id: draft.id, body: { entry: { ...entry, adjustment: adjustmentOf(typed) } } });
    onClose();
  }

  return (
    <Sheet
      title={t("诈胡、调分", "False win or adjustment")}
      onClose={async () =>
        await mayDrop(JSON.stringify({ ...typed, kind: first.kind }) !== JSON.stringify(first)) && onClose()}
      foot={
        <>
          <div class="grow">
            {fault ? <p class="pad-status" role="status">{fault}</p> : <Scores names={names} points={points} />}
          </div>
          <Button class="primary" disabled={busy || fault !== null} onClick={() => run(save)}>
            {t("记下", "Save")}
          </Button>
        </>
      }
    >
      <fieldset class="pad-fields" disabled={busy}>
        <div class="stack">
          <Choice<Typed["kind"]>
            label={t("记什么", "What happened")}
            value={typed.kind}
            options={[["false_win", kindNames()[0]], ["agreed", kindNames()[1]]]}
            onChange={(kind) => type({ kind })}
          />
          {typed.kind === "false_win"
            ? (
              <>
                <div class="pad-keys" role="group" aria-label={t("谁诈胡", "Who made it")}>
                  {seatKeys(names, typed.offender, (offender) => type({ offender }))}
                </div>
                <label class="field">
                  {fineLabel}
                  <Amount aria-label={fineLabel} value={typed.fine} onInput={(fine) => type({ fine })} />
                </label>
              </>
            )
            : names.map((name, seat) => (
              <div key={seat} class="row" role="group" aria-label={name}>
                <span class="grow">
                  <ColumnName>{name}</ColumnName>
                </span>
                <Choice
                  label={t("收还是付", "Gets or pays")}
                  value={typed.pays[seat]}
                  options={[[false, t("收", "Gets")], [true, t("付", "Pays")]]}
                  onChange={(pays) => type({ pays: withSeat(typed.pays, seat, pays) })}
                />
                <Amount
                  aria-label={t("几分", "Points")}
                  value={typed.amounts[seat]}
                  onInput={(text) => type({ amounts: withSeat(typed.amounts, seat, text) })}
                />
              </div>
            ))}
          <Input
            aria-label={t("备注", "Note")}
            placeholder={t("备注（可以不写）", "Note (optional)")}
            value={typed.note}
            onInput={(text) => type({ note: text })}
          />
        </div>
      </fieldset>
      <p class="note">{t("不算一局，庄家不变。", "It counts as no deal, and the dealer stays.")}</p>
    </Sheet>
  );
}
