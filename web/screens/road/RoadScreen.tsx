import "./road.css";
import { useState } from "preact/hooks";
import { useEverywhere } from "core/connection/everywhere.ts";
import { addressOf, navigate } from "core/router.ts";
import { language, t } from "core/text/language.ts";
import { Star } from "parts/career/Star.tsx";
import { Icon } from "parts/ui/Icon.tsx";
import { NotLoaded, Page } from "parts/ui/Page.tsx";
import { MapView } from "./MapView.tsx";
import { StopCard } from "./StopCard.tsx";
import { OnTheWay, useRoad } from "./useRoad.tsx";

export function RoadScreen() {
  const { map, career, refusal } = useRoad();
  const { phone, host } = useEverywhere("unfinished_tables", {});
  const [picked, setPicked] = useState<number | null>();
  if (refusal) return <NotLoaded message={refusal.sentence} />;
  const stops = map ? [...map.stops, map.weekly] : [];
  const chosen = picked === undefined ? career?.cleared ?? null : picked, stop = chosen === null ? null : stops[chosen];
  const left = [...phone.answer ?? [], ...host.answer ?? []].find((table) => table.stop === stop?.id);
  return (
    <div class={stop ? "lettered road with-card" : "lettered road"}>
      <Page
        wide
        title={t("闯南昌", "The road")}
        onBack={() => navigate("/")}
        corner={
          <>
            <a class="button small" href={addressOf("/road/neighbours")} aria-label={t("街坊", "Neighbours")}>
              {language.value === "zh" ? "街坊" : <Icon name="people" />}
            </a>
            {map && career && (
              <span class="tally">
                <Star lit />
                <b>{career.road_stars}</b>/ {map.stops.flatMap(({ goals }) => goals).length}
              </span>
            )}
          </>
        }
      >
        {map && career
          ? (
            <>
              <MapView stops={stops} career={career} chosen={chosen} onChoose={setPicked} />
              {stop && (
                <StopCard
                  stop={stop}
                  cards={map.neighbours}
                  career={career}
                  weekly={stop === map.weekly}
                  first={chosen! > career.cleared ? stops[chosen! - 1] : undefined}
                  unfinished={left?.id}
                />
              )}
            </>
          )
          : <OnTheWay />}
      </Page>
    </div>
  );
}
