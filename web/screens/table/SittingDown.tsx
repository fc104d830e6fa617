import { useLayoutEffect } from "preact/hooks";
import { useHoldUpdate } from "core/offline/index.ts";
import { engineShare, served } from "core/offline/install.ts";
import { interceptBack } from "core/router.ts";
import { tableSettings } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { dealOf } from "core/text/words.ts";
import { companyOfBots, seating } from "parts/host/seating.ts";
import { downloaded } from "parts/offline/words.ts";
import { Shuffling } from "./play/Shuffling.tsx";

/** From a tap on 马上开打 until the engine has dealt. */
export function SittingDown() {
  const share = served.value ? null : engineShare.value;
  useHoldUpdate(true);
  useLayoutEffect(() => interceptBack(() => seating.value = null), []);
  const news = share === null ? t("正在洗牌…", "Shuffling…") : downloaded(share);
  return <Shuffling players={companyOfBots()} near={0} heading={dealOf(1, tableSettings.value.deals)} news={news} />;
}
