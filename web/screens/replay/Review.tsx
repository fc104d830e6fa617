import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api, type Loaded } from "core/connection/api.ts";
import type { CostlyMove, DealAnalysis, Frame, Weighed } from "core/generated/messages.ts";
import type { Refusal } from "core/refusal.ts";
import { say, t } from "core/text/language.ts";
import { estimate } from "core/text/words.ts";
import { ActionWords } from "parts/play/ActionWords.tsx";
import { Button } from "parts/ui/controls.tsx";
import { Icon, IconButton } from "parts/ui/Icon.tsx";
import { Turned } from "./Values.tsx";

type Review = Loaded<DealAnalysis> & { retry: () => void };

/** The master's view of a seat's deal, asked for once. With no record, nothing is asked. */
export function useReview(record: string | null, seat: number): Review {
  const [bySeat, setBySeat] = useState<Record<number, Loaded<DealAnalysis>>>({});
  const keep = (loaded: Loaded<DealAnalysis>) => setBySeat((before) => ({ ...before, [seat]: loaded }));
  function ask() {
    if (!record) return;
    keep({});
    api("analyse_seat", { body: { record, seat } }).then(
      (answer) => keep({ answer }),
      (refusal: Refusal) => keep({ refusal }),
    );
  }
  useEffect(() => {
    if (!bySeat[seat]) ask();
  }, [seat]);
  return { ...bySeat[seat], retry: ask };
}

function WeighedAction(
  { label, action, frame, better }: { label: string; action: Weighed; frame: Frame; better?: boolean },
) {
  return (
    <li class={better ? "review-option better" : "review-option"}>
      <span class="row wrap">
        <span class="badge">{label}</span>
        <ActionWords action={action} deal={frame.deal} terse />
        <span class="grow" />
        <span class="note">{t("预计", "worth")}</span>
        <b class="points">{estimate(action.value)}</b>
      </span>
      <p class="reason">{say(action.reason)}</p>
    </li>
  );
}

function costOf({ cost }: CostlyMove): string {
  return t(`亏 ${cost.toFixed(1)} 分`, `cost ${cost.toFixed(1)}`);
}

interface ReviewProps {
  review: Review;
  name: string;
  frames: Frame[];
  /** The costly move that is on the table now, if any. */
  shown?: CostlyMove;
  onShow: (costly?: CostlyMove) => void;
  onMove: (move: number) => void;
  onClose: () => void;
  /** What goes under an explanation. */
  children?: ComponentChildren;
}

function Explanation({ review, frames, shown, onShow, onClose, children }: ReviewProps & { shown: CostlyMove }) {
  const all = review.answer!.costly;
  const rank = all.indexOf(shown);
  return (
    <>
      <header class="row">
        <IconButton name="back" label={t("全部失误", "All mistakes")} onClick={() => onShow()} />
        <h2 class="grow">{t("这一步约", "This move ")}{costOf(shown)}</h2>
        {all.length > 1 && (
          <Button class="small" onClick={() => onShow(all[(rank + 1) % all.length])}>
            {t("下一处", "Next")} <span class="note">{rank + 1}/{all.length}</span>
          </Button>
        )}
        <IconButton name="close" label={t("收起", "Hide")} onClick={onClose} />
      </header>
      <ul class="review-options">
        <WeighedAction label={t("实战", "Played")} action={shown.played} frame={frames[shown.move]} />
        <WeighedAction label={t("更好", "Better")} action={shown.best} frame={frames[shown.move]} better />
      </ul>
      {children}
    </>
  );
}

function Overview({ review: { answer, refusal, retry }, name, frames, onShow, onMove, onClose }: ReviewProps) {
  const all = answer?.costly;
  return (
    <>
      <header class="row">
        <h2 class="grow one-line">
          {t("复盘：", "Review: ")}
          <bdi>{name}</bdi>
        </h2>
        {!!all?.length && (
          <span class="note">{t(`共 ${all.length} 处，点开看原因`, `${all.length} found; tap for why`)}</span>
        )}
        <IconButton name="close" label={t("收起", "Hide")} onClick={onClose} />
      </header>
      {refusal && (
        <p class="row" role="alert">
          <span class="grow warning">{refusal.sentence}</span>
          <Button class="small" onClick={retry}>{t("再试一次", "Try again")}</Button>
        </p>
      )}
      {!refusal && !all?.length && (
        <p role="status">
          {all
            ? t(
              "没有明显失误。托管和超时打的牌不算在内。",
              "No clear mistake. Moves made by autopilot or the clock are not judged.",
            )
            : t("高手正在看这一局…", "The master is going through the deal…")}
        </p>
      )}
      <ol class="costly-moves">
        {all?.map((each) => (
          <li key={each.move}>
            <button type="button" class="row wrap" onClick={() => onShow(each)}>
              <ActionWords action={each.played} deal={frames[each.move].deal} />
              <span class="note">{t("不如", "better:")}</span>
              <ActionWords action={each.best} deal={frames[each.move].deal} terse={each.played.verb === "discard"} />
              <b class="grow">{costOf(each)}</b>
              <Icon name="next" />
            </button>
          </li>
        ))}
      </ol>
      {!!answer?.turning_points.length && (
        <div class="turning-points" role="group" aria-label={t("转折点", "Turning points")}>
          {answer.turning_points.map((each) => (
            <button
              type="button"
              key={each.move}
              onClick={() => onMove(each.move)}
            >
              <Turned point={each} />
            </button>
          ))}
        </div>
      )}
    </>
  );
}

/** The decisions that cost most, costliest first; or one of them, with the coach's reasons. */
export function ReviewPanel(props: ReviewProps) {
  return (
    <section class="review" aria-label={t("复盘", "Review")}>
      {props.shown ? <Explanation {...props} shown={props.shown} /> : <Overview {...props} />}
    </section>
  );
}
