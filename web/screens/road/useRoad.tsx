import { useApi } from "core/connection/api.ts";
import type { Refusal } from "core/refusal.ts";
import { today } from "core/text/clock.ts";
import { t } from "core/text/language.ts";
import { useCareer } from "parts/career/career.ts";

export function useRoad() {
  const map = useApi("road_map", { day: today() }), career = useCareer();
  const refusal: Refusal | undefined = map.refusal ?? career.refusal;
  return { map: map.answer, career: career.answer, refusal };
}

export function OnTheWay() {
  return <p class="dead-end note" role="status">{t("正在准备…", "Getting ready…")}</p>;
}
