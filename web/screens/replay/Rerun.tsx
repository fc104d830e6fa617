/** The ways from a replay to playing its deal again. */

import "./whose-seat.css";
import { useState } from "preact/hooks";
import { api, useApi } from "core/connection/api.ts";
import { nickname } from "core/connection/identity.ts";
import type { Level, NewRerun } from "core/generated/messages.ts";
import { keepRerun } from "core/practice.ts";
import { report } from "core/refusal.ts";
import { navigate } from "core/router.ts";
import { botLevel } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { levelOptions } from "core/text/players.ts";
import { ownPortrait } from "parts/people/Portrait.tsx";
import { ChallengeLink } from "parts/sharing/ChallengeLink.tsx";
import { Field } from "parts/ui/Choice.tsx";
import { Button } from "parts/ui/controls.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import { type PanelProps, SeatChoice } from "./panels.tsx";
import type { Playback, Showing } from "./playback.ts";

/** Bots stay who they were, and people are stood in for. */
function useStandIns({ players }: Showing, seat: number) {
  const [level, setLevel] = useState<Level>(botLevel.peek());
  const field = players.some(({ bot }, each) => !bot && each !== seat) && (
    <Field
      label={t("真人的座位由电脑代打", "Bots for people")}
      value={level}
      options={levelOptions()}
      onChange={setLevel}
    />
  );
  return { bots: players.map(({ bot }) => bot ?? level), field };
}

function WhoseSeat({ playback, names }: { playback: Playback; names: string[] }) {
  return (
    <div class="field whose-seat replay-seats">
      <span>{t("坐谁的座位", "In whose seat")}</span>
      <SeatChoice playback={playback} names={names} />
    </div>
  );
}

export function RerunSheet(
  { showing, playback, names, onChallenge, onClose }: PanelProps & { names: string[]; onChallenge: () => void },
) {
  const { seat } = playback, move = playback.move < playback.last ? playback.move : 0;
  const { bots, field } = useStandIns(showing, seat);
  async function begin() {
    const { packed } = await api("pack_for_rerun", {
      body: { record: showing.record, seat, move, bots },
    });
    keepRerun(packed, []);
    navigate(`/practice/play#deal=${packed}`);
  }
  return (
    <Sheet
      title={t("换个打法会怎样？", "What if?")}
      onClose={onClose}
      foot={
        <>
          <Button onClick={onChallenge}>{t("同牌挑战", "Challenge")}</Button>
          <Button class="primary" onClick={() => begin().catch(report)}>
            {move ? t("从这里接着打", "Play on from here") : t("从头再打", "Play from the start")}
          </Button>
        </>
      }
    >
      <p>
        {t(
          "牌墙不变，你自己来打，打完和当时的结果比一比。不计入战绩。",
          "Play the same wall your own way, and compare the result with what happened. It counts for nothing.",
        )}
      </p>
      <WhoseSeat playback={playback} names={names} />
      {field}
    </Sheet>
  );
}

export function ChallengeSheet({ showing, playback, names, onClose }: PanelProps & { names: string[] }) {
  const { record, me, players } = showing, { seat } = playback;
  const { bots, field } = useStandIns(showing, seat), sender = me === null ? undefined : players[me];
  const body: NewRerun = {
    record,
    seat,
    move: 0,
    bots,
    name: sender?.name || nickname.value,
    portrait: sender?.portrait ?? ownPortrait(),
    rival: seat === me ? null : players[seat],
    reply: null,
  };
  const link = useApi("pack_for_rerun", { body });
  return (
    <Sheet title={t("同牌挑战", "Same-wall challenge")} onClose={onClose}>
      <p>
        {t(
          "请朋友来打这副牌，打完揭晓结果，再把成绩发回给你。",
          "A friend plays this wall unseen, and can send you the result.",
        )}
      </p>
      <WhoseSeat playback={playback} names={names} />
      {field}
      <ChallengeLink link={link} />
    </Sheet>
  );
}
