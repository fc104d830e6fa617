/** Changing an earlier deal can change who should have dealt the later ones. The keeper is shown that, and asked. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "core/connection/api.ts";
import type { Correction, DealEntry, PadDeal, PadView } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { dealName, levelName, signed } from "core/text/words.ts";
import { Button } from "parts/ui/controls.tsx";
import { useArmed } from "parts/ui/hooks.ts";
import { Sheet } from "parts/ui/Sheet.tsx";
import { namesIn, numberOf } from "./people.ts";
import type { Change } from "./usePad.ts";

/** With no entry, the deal is taken out. It gives false if the keeper thinks better of it. */
type Correct = (id: string, entry: DealEntry | null, before?: string) => Promise<boolean>;

interface Asked {
  followers: PadDeal[];
  /** What the later deals' numbers move by. */
  shift: number;
  answer: (followOn: boolean | null) => void;
}

function Follower({ pad, deal, shift }: { pad: PadView; deal: PadDeal; shift: number }) {
  const old = pad.deals.find(({ id }) => id === deal.id)!, names = namesIn(pad, deal.entry);
  const [was, now] = [old.entry, deal.entry];
  const points = names.flatMap((name, seat) => {
    const [from, to] = [old, deal].map(({ reckoning }) => reckoning.points[seat]);
    return from === to ? [] : [`${name} ${signed(from)} → ${signed(to)}`];
  });
  return (
    <li class="card">
      <p class="pad-moves">
        <b>{dealName(numberOf(pad, deal.id) + shift)}</b>{" "}
        {was.dealer !== now.dealer && <bdi>{t("庄家", "Dealer")} {names[was.dealer]} → {names[now.dealer]}</bdi>}{" "}
        {was.level !== now.level && <span class="badge">{levelName(was.level)} → {levelName(now.level)}</span>}
      </p>
      <p class="note pad-moves">
        {points.length ? points.map((each) => <bdi key={each}>{each}</bdi>) : t("分数不变", "The points stay")}
      </p>
    </li>
  );
}

function Question({ pad, asked: { followers, shift, answer } }: { pad: PadView; asked: Asked }) {
  const armed = useArmed();
  return (
    <Sheet
      title={t("后面的局也跟着改吗？", "Change the later deals too?")}
      onClose={() => answer(null)}
      foot={
        <>
          <Button class="grow" disabled={!armed} onClick={() => answer(false)}>{t("后面不动", "Leave them")}</Button>
          <Button class="primary grow" disabled={!armed} onClick={() => answer(true)}>
            {t("跟着改", "Change them")}
          </Button>
        </>
      }
    >
      <p>
        {t(
          "照规矩往下推，这几局会变。要是当时确实是那样坐的庄，就选“后面不动”。",
          "By the rules, these deals would then differ. If they really were dealt as entered, leave them.",
        )}
      </p>
      <ol class="stack pad-deals">
        {followers.filter(({ entry }) => !entry.adjustment).map((deal) => (
          <Follower key={deal.id} pad={pad} deal={deal} shift={shift} />
        ))}
      </ol>
    </Sheet>
  );
}

export function useCorrection(pad: PadView, change: Change): [Correct, ComponentChildren] {
  const [asked, ask] = useState<Asked | null>(null);

  async function followOn(
    id: string,
    body: Pick<Correction, "entry" | "before">,
    shift: number,
  ): Promise<boolean | null> {
    const given = { pad_id: pad.id, entry_id: id, body: { ...body, version: pad.version, updated: pad.updated } };
    const followers = await api("deals_that_follow", given);
    // An adjustment only hands the dealer on, so there is nothing in it to ask about.
    if (followers.every(({ entry }) => entry.adjustment)) return followers.length > 0;
    return new Promise<boolean | null>((answer) => ask({ followers, shift, answer })).finally(() => ask(null));
  }

  const correct: Correct = async (id, entry, before) => {
    const old = pad.deals.find((deal) => deal.id === id),
      isEarlier = Boolean(before || (old && old !== pad.deals[pad.deals.length - 1]));
    const shift = (entry ?? old?.entry)?.adjustment ? 0 : Number(Boolean(entry)) - Number(Boolean(old));
    const follow_on = isEarlier && await followOn(id, { entry, before }, shift);
    if (follow_on === null) return false;
    await (entry
      ? change("enter_deal", { entry_id: id, body: { entry, before, follow_on } })
      : change("undo_deal", { entry_id: id, body: { follow_on } }));
    return true;
  };
  const question = asked && <Question pad={pad} asked={asked} />;
  return [correct, question];
}
