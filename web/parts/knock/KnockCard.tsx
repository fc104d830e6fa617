import "./knock.css";
import { useEffect, useState } from "preact/hooks";
import type { Player } from "core/generated/messages.ts";
import { navigate } from "core/router.ts";
import { muted } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { shortage } from "core/text/words.ts";
import { seatWish } from "../circle/seat_wish.ts";
import { Likeness } from "../people/Likeness.tsx";
import { atTable, personOf } from "../people/person.ts";
import { wakeAudio } from "../sound/device.ts";
import { playSound, vibrate } from "../sound/sound.ts";
import { Button } from "../ui/controls.tsx";
import { useArmed, useTimeout } from "../ui/hooks.ts";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { fateOf, type KnockName, setFate } from "./heard.ts";

export interface Knocking extends KnockName {
  path: string;
  /** The circle's name. */
  circle?: string;
  caller: number;
  /** Null is an empty seat. */
  seats: (Player | null)[];
  /** The seats whose people have not come. */
  absent: number[];
  /** Whether a seat is his only after the present deal. */
  afterDeal: boolean;
  /** The name under which he sits down. With none, the table asks. */
  ownName: string;
}

const RAPS = [70, 100, 70, 100, 70, 500, 70, 100, 70, 100, 70];

function useRapping(knock: Knocking) {
  useEffect(() => {
    if (fateOf(knock)) return;
    setFate(knock, "heard");
    if (muted.value) return;
    let shown = true;
    vibrate(RAPS);
    // A page that nobody has touched has no audio yet, but some browsers let it start.
    wakeAudio()?.resume().then(() => shown && playSound("knock"), () => {});
    return () => shown = false;
  }, []);
}

function Card({ knock }: { knock: Knocking }) {
  const { table, path, circle, caller, seats, absent, afterDeal, ownName } = knock;
  const armed = useArmed(),
    seated = atTable(seats.map((each) => each ?? { name: "", portrait: null, bot: null }), null);
  // Somebody who has picked no portrait looks as he does on his circle's page.
  const people = seats.map((each, seat) => circle && each && !each.bot ? personOf(each) : seated[seat]);
  // As in the invitation, a bot counts as a player until its seat is the only kind left.
  const wanted = seats.filter((each) => !each).length + absent.length || seats.filter((each) => each?.bot).length;
  useRapping(knock);

  function sit() {
    seatWish.value = ownName ? { table, name: ownName } : null;
    navigate(path);
  }

  return (
    <section class="knock" role="alert">
      <header>
        <p>
          <b class="one-line">
            <bdi>{people[caller].name}</bdi>
          </b>
          <span class="one-line">
            {t("喊你打麻将", "calls you to play")}
            {circle && " · "}
            <bdi>{circle}</bdi>
          </span>
        </p>
        <IconButton
          name="close"
          label={t("这次不去", "Not now")}
          disabled={!armed}
          onClick={() => setFate(knock, "done")}
        />
      </header>
      <div class="paper">
        <ul>
          {people.map((person, seat) => (
            <li key={seat} class={absent.includes(seat) ? "absent" : ""}>
              {seats[seat] ? <Likeness person={person} /> : <Icon name="plus" />}
              <bdi class="one-line">
                {!seats[seat] ? t("空位", "Empty") : seats[seat].bot ? t("电脑", "Bot") : person.name}
              </bdi>
              {absent.includes(seat) && <span class="note">{t("还没来", "not here")}</span>}
            </li>
          ))}
        </ul>
        <div class="row">
          <b class="brush">{shortage(seats.length, wanted)}</b>
          <Button class="primary grow" disabled={!armed} onClick={sit}>
            {afterDeal ? t("下局上桌", "Join next deal") : t("马上入座", "Sit down")}
          </Button>
        </div>
      </div>
    </section>
  );
}

/** The latest knock that is fresh by `now`, in seconds, and that he has not put away. */
export function KnockCard({ knocks, now }: { knocks: Knocking[]; now: () => number }) {
  const [knock] = knocks.filter((each) => now() < each.until && fateOf(each) !== "done").sort((a, b) =>
    b.until - a.until
  );
  const [, redraw] = useState({});
  useTimeout(() => redraw({}), knock ? 1000 * (knock.until - now()) : null);
  return knock ? <Card key={`${knock.table} ${knock.until}`} knock={knock} /> : null;
}
