/** What a reload, a killed browser or a lost answer left behind: saves that did arrive, and changes half made. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PadDeal, PadView } from "core/generated/messages.ts";
import { goBackOr, navigate } from "core/router.ts";
import { t } from "core/text/language.ts";
import { halfMade, type Purpose, settleDrafts } from "./draft.ts";
import { Notice, summaryOf } from "./parts.tsx";
import { namesIn, numberOf } from "./people.ts";
import { recoverDrafts, recovered } from "./stored_drafts.ts";

export type UnheardSaves = ReturnType<typeof useUnheardSaves>;

/**
 * The ids of the deals that were saved without the keeper hearing so. Until it is `ready` no form may open, and one
 * that was open before the reload gives way to the list, since it would be blank and look like the same deal.
 */
export function useUnheardSaves(pad: PadView | undefined, inForm: boolean) {
  const [saved, setSaved] = useState<string[]>([]), [ready, setReady] = useState(false);
  useEffect(() => void recoverDrafts(), []);
  useLayoutEffect(() => void (inForm && setSaved([])), [inForm]);
  useLayoutEffect(() => {
    if (!pad || !recovered.value) return;
    const found = pad.mine ? settleDrafts(pad) : [];
    if (found.length) setSaved(found);
    if (found.length && inForm && !ready) goBackOr(`/pad/${pad.id}`);
    else setReady(true);
  }, [pad, inForm, recovered.value]);
  return { ready, saved, dismiss: () => setSaved([]) };
}

function savedWords(pad: PadView, deal: PadDeal): string {
  const number = numberOf(pad, deal.id), what = summaryOf(deal, namesIn(pad, deal.entry));
  return deal.entry.adjustment
    ? t(`这一笔已经记上了，不用再记：${what}`, `This was saved, so do not enter it again: ${what}`)
    : t(`第 ${number} 局已经记上了，不用再记：${what}`, `Deal ${number} was saved, so do not enter it again: ${what}`);
}

export function Leftovers({ pad, unheard: { saved, dismiss }, onAdjust }: {
  pad: PadView;
  unheard: UnheardSaves;
  onAdjust: (deal?: PadDeal) => void;
}) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => void (saved.length && box.current?.scrollIntoView({ block: "end" })), [saved]);

  function resuming({ edit, before }: Purpose): [words: string, resume: () => void] {
    const number = numberOf(pad, (edit ?? before)?.id);
    const open = (query: string) => () => navigate(`/pad/${pad.id}?deal=${query}`);
    if (before) {
      return [t(`第 ${number} 局补到一半`, `Deal ${number} is half inserted`), open(`new&before=${before.id}`)];
    }
    return edit && !edit.entry.adjustment
      ? [t(`第 ${number} 局改到一半`, `Deal ${number} is half edited`), open(edit.id)]
      : [t("有一笔诈胡或调分记到一半", "An adjustment is half entered"), () => onAdjust(edit)];
  }

  const notices = [
    ...pad.deals.filter(({ id }) => saved.includes(id)).map((deal) => (
      <Notice key={deal.id} words={savedWords(pad, deal)} action={t("知道了", "OK")} onClick={dismiss} />
    )),
    ...halfMade(pad).map(resuming).map(([words, resume], index) => (
      <Notice key={index} words={words} action={t("接着记", "Go on")} onClick={resume} />
    )),
  ];
  return notices.length ? <div class="stack paper pad-leftovers" role="status" ref={box}>{notices}</div> : null;
}
