/** The ways from a replay to playing its deal again. */

import { useState } from "preact/hooks";
import { api, useApi } from "core/connection/api.ts";
import { nickname } from "core/connection/identity.ts";
import type { Level, NewRerun } from "core/generated/messages.ts";
import { keepRerun } from "core/practice.ts";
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

/** Whose seat is taken, and who plays the others: bots stay who they were, and people are stood in for. */
function useSeating(props: PanelProps) {
  const { showing: { players }, playback: { seat } } = props;
  const [level, setLevel] = useState<Level>(botLevel.peek());
  const standIns = t("真人的座位由电脑代打", "Bots for people");
  const fields = (
    <>
      <div class="field whose-seat replay-seats">
        <span>{t("坐谁的座位", "In whose seat")}</span>
        <SeatChoice {...props} />
      </div>
      {players.some(({ bot }, each) => !bot && each !== seat) && (
        <Field label={standIns} value={level} options={levelOptions()} onChange={setLevel} />
      )}
    </>
  );
  return { seat, bots: players.map(({ bot }) => bot ?? level), fields };
}

export function RerunSheet(props: PanelProps) {
  const { showing: { record }, playback, onOpen, onClose } = props, { seat, bots, fields } = useSeating(props);
  const move = playback.move < playback.last ? playback.move : 0;
  async function begin() {
    const { packed } = await api("pack_for_rerun", { body: { record, seat, move, bots } });
    keepRerun(packed, []);
    navigate(`/practice/play#deal=${packed}`);
  }
  return (
    <Sheet
      title={t("换个打法会怎样？", "What if?")}
      onClose={onClose}
      foot={
        <>
          <Button onClick={() => onOpen("challenge")}>{t("同牌挑战", "Challenge")}</Button>
          <Button class="primary" request={begin}>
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
      {fields}
    </Sheet>
  );
}

export function ChallengeSheet(props: PanelProps) {
  const { showing: { record, me, players }, onClose } = props;
  const { seat, bots, fields } = useSeating(props), sender = me === null ? undefined : players[me];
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
      {fields}
      <ChallengeLink link={link} />
    </Sheet>
  );
}
