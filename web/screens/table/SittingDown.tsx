import { useLayoutEffect } from "preact/hooks";
import { nickname } from "core/connection/identity.ts";
import type { BotName } from "core/generated/messages.ts";
import { useHoldUpdate } from "core/offline/index.ts";
import { engineShare, served } from "core/offline/install.ts";
import { interceptBack } from "core/router.ts";
import { t } from "core/text/language.ts";
import { dealOf } from "core/text/words.ts";
import { seating } from "parts/host/seating.ts";
import { downloaded } from "parts/offline/words.ts";
import { ownPortrait } from "parts/people/Portrait.tsx";
import { Shuffling } from "./play/Shuffling.tsx";

/** From a tap on 马上开打 until the engine has dealt. */
export function SittingDown({ bots, deals }: { bots: BotName[]; deals: number }) {
  const share = served.value ? null : engineShare.value;
  useHoldUpdate(true);
  useLayoutEffect(() => interceptBack(() => seating.value = null), []);
  const news = share === null ? t("正在洗牌…", "Shuffling…") : downloaded(share);
  const me = { name: nickname.value, portrait: ownPortrait(), bot: null };
  const players = [me, ...bots.map((bot) => ({ name: "", portrait: null, bot }))];
  return <Shuffling players={players} near={0} heading={dealOf(1, deals)} news={news} />;
}
