import { useEffect, useState } from "preact/hooks";
import { api, type Loaded } from "core/connection/api.ts";
import type { CostlyMove, DealAnalysis, Frame } from "core/generated/messages.ts";
import type { Refusal } from "core/refusal.ts";
import { t } from "core/text/language.ts";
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

export function costOf({ played: { cost } }: CostlyMove): string {
  return t(`亏 ${cost.toFixed(1)} 分`, `cost ${cost.toFixed(1)}`);
}

interface ReviewProps {
  review: Review;
  name: string;
  frames: Frame[];
  onShow: (move: number) => void;
  onClose: () => void;
}

/** The decisions that cost most, costliest first, and the turning points. */
export function ReviewList({ review: { answer, refusal, retry }, name, frames, onShow, onClose }: ReviewProps) {
  const all = answer?.costly;
  return (
    <section class="review" aria-label={t("复盘", "Review")}>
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
            <button type="button" class="row wrap" onClick={() => onShow(each.move)}>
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
              onClick={() => onShow(each.move)}
            >
              <Turned point={each} />
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
