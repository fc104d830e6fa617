/** An open place of the shelf: the first and the best hand, or else how it is earned. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApi } from "core/connection/api.ts";
import type { Keepsake, Niche, Prize, ShelvedHand } from "core/generated/messages.ts";
import { addressOf } from "core/router.ts";
import { say, t } from "core/text/language.ts";
import { playerNames } from "core/text/players.ts";
import { term } from "core/text/words.ts";
import { HandCardButton } from "parts/card/HandCard.tsx";
import { dayOf } from "parts/card/pieces.tsx";
import { Tiles } from "parts/tiles/Tiles.tsx";
import { WinningHand } from "parts/tiles/WinningHand.tsx";
import { Choice } from "parts/ui/Choice.tsx";
import { Icon } from "parts/ui/Icon.tsx";
import { Points } from "parts/ui/Points.tsx";
import { FeatCardButton, featIn } from "./feats.tsx";
import { prizeName, PRIZES } from "./prizes.ts";

function HandShown({ prize, kept, hand }: { prize: Prize; kept: Keepsake; hand: ShelvedHand }) {
  const { settlement, seat } = hand, { win, hands, jing, players } = settlement;
  const names = playerNames(players, seat), feat = featIn(hand, prize);
  const source = feat
    ? term(feat.reason)
    : win?.giver == null
    ? term("self_draw")
    : t(`${names[win.giver]}点炮`, `fed by ${names[win.giver]}`);
  return (
    <>
      <p class="drawer-facts">
        {dayOf(kept.finished)} · <bdi>{source}</bdi> · <Points value={kept.gain} />
      </p>
      <div class="mat felt">
        {feat ? <Tiles {...feat} /> : win && <WinningHand win={win} melds={hands[seat].melds} jing={jing} />}
      </div>
      <div class="row drawer-ways">
        <a class="button small primary" href={addressOf(`/replay/${kept.deal}?seat=${seat}`)}>
          <Icon name="play" />
          {t("看回放", "Replay")}
        </a>
        {feat
          ? <FeatCardButton {...{ prize, kept, hand, feat }} />
          : <HandCardButton compact settlement={settlement} names={names} at={kept.finished} />}
      </div>
    </>
  );
}

function Earned({ prize, niche: { first, best } }: { prize: Prize; niche: Niche }) {
  const [which, setWhich] = useState<"best" | "first">("best"), kept = which === "best" ? best : first;
  const { answer, refusal, stale } = useApi("shelved_hand", { deal_id: kept.deal });
  const name = prizeName(prize), ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => ref.current!.parentElement!.scrollIntoView({ block: "nearest" }), [answer]);
  return (
    <div class="stack" ref={ref}>
      <Choice<typeof which>
        label={name}
        value={which}
        options={[["best", t(`最大的${name}`, "My best")], ["first", t("第一次", "My first")]]}
        onChange={setWhich}
      />
      {refusal && <p class="warning" role="alert">{refusal.sentence}</p>}
      {answer && !stale
        ? <HandShown prize={prize} kept={kept} hand={answer} />
        : !refusal && <div class="drawer-empty" />}
    </div>
  );
}

function NotYet({ prize }: { prize: Prize }) {
  const { how, topic = prize } = PRIZES[prize], ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => ref.current!.parentElement!.scrollIntoView({ block: "nearest" }), []);
  return (
    <div class="row" ref={ref}>
      <p class="grow">
        <b>{prizeName(prize)}</b>
        {t("：", ": ")}
        {say(how)}
      </p>
      <a class="button small" href={addressOf(`/rules#${topic}`)}>{t("看例子", "Example")}</a>
    </div>
  );
}

export function Drawer({ prize, niche }: { prize: Prize; niche: Niche | null }) {
  return (
    <section class="card paper drawer" aria-label={prizeName(prize)}>
      {niche ? <Earned prize={prize} niche={niche} /> : <NotYet prize={prize} />}
    </section>
  );
}
