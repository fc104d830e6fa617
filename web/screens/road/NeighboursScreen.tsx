import "./neighbours.css";
import type { NeighbourCard, NeighbourId, Stop } from "core/generated/messages.ts";
import { addressOf } from "core/router.ts";
import { invited, MOST_PLAYERS } from "core/settings.ts";
import { say, t } from "core/text/language.ts";
import { neighbourName } from "core/text/players.ts";
import { playBots } from "parts/host/open_table.ts";
import { seatedNeighbours } from "parts/host/seating.ts";
import { Portrait } from "parts/people/Portrait.tsx";
import { Button } from "parts/ui/controls.tsx";
import { Icon } from "parts/ui/Icon.tsx";
import { NotLoaded, Page } from "parts/ui/Page.tsx";
import { OnTheWay, useRoad } from "./useRoad.tsx";

/** One more than the table has room for takes the place of whoever was asked first. */
function toggle(id: NeighbourId) {
  const others = invited.value.filter((each) => each !== id);
  invited.value = others.length < invited.value.length ? others : [id, ...others].slice(0, MOST_PLAYERS - 1);
}

function Card({ card, order, met, stop }: { card: NeighbourCard; order: number; met: boolean; stop: Stop }) {
  const { id, trade, habit, manner, motto } = card, name = neighbourName(id), asked = invited.value.includes(id);
  return (
    <li class="card paper neighbour">
      <span class="neighbour-order">{order}</span>
      <Portrait face={id} />
      <div>
        <p>
          <b class="brush">{name}</b> <span class="badge">{t("电脑", "Bot")}</span>
        </p>
        <p class="note">{say(trade)}</p>
        <p>
          <span class="badge red">{say(habit)}</span>
        </p>
        <p>{say(manner)}</p>
      </div>
      <footer class="row">
        <q class="grow">{say(motto)}</q>
        {met || asked
          ? (
            <Button
              class={asked ? "small primary" : "small"}
              aria-label={t(`请${name}来打`, `Invite ${name}`)}
              aria-pressed={asked}
              onClick={() => toggle(id)}
            >
              {asked && <Icon name="check" />}
              {asked ? t("已请", "Invited") : t("请来打", "Invite")}
            </Button>
          )
          : <a class="note link" href={addressOf("/road")}>{t(`在${say(stop.name)}等你`, `At ${say(stop.name)}`)}</a>}
      </footer>
    </li>
  );
}

export function NeighboursScreen() {
  const { map, career, refusal } = useRoad(), seated = seatedNeighbours();
  if (refusal) return <NotLoaded message={refusal.sentence} />;
  const foot = seated.length > 0 && (
    <>
      <span class="invited-faces">{seated.map((id) => <Portrait key={id} face={id} />)}</span>
      <Button class="primary" request={playBots}>{t("马上开打", "Play now")}</Button>
    </>
  );
  return (
    <div class="lettered">
      <Page wide footOnTop={seated.length > 0} title={t("十二位街坊", "The neighbours")} foot={foot}>
        <p class="note">
          {t(
            "从弱到强，各有各的打法。都是电脑，只看得见自己的牌。在闯南昌同过桌的，就能请来陪你打，空位由普通电脑补上。",
            "Weakest first, each with a style. All are bots, and see only their own tiles. Invite any whom you have met on the road; plain bots fill the other seats.",
          )}
        </p>
        {map && career
          ? (
            <ol class="neighbours">
              {map.neighbours.map((card, at) => (
                <Card
                  key={card.id}
                  card={card}
                  order={at + 1}
                  met={career.met.includes(card.id)}
                  stop={map.stops.find(({ neighbours }) => neighbours.includes(card.id))!}
                />
              ))}
            </ol>
          )
          : <OnTheWay />}
      </Page>
    </div>
  );
}
