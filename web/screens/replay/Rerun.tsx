/** The ways from a replay to playing its deal again. */

import { useState } from "preact/hooks";
import { api, useApi } from "../../core/connection/api.ts";
import { nickname } from "../../core/connection/identity.ts";
import { report } from "../../core/connection/refusal.ts";
import type { NewRerun } from "../../core/generated/practice.ts";
import type { PackedRecord } from "../../core/generated/replays.ts";
import { keepRerun } from "../../core/practice.ts";
import { navigate } from "../../core/router.ts";
import { botLevel, type Level, portrait } from "../../core/settings.ts";
import { t } from "../../core/text/language.ts";
import { levelOptions } from "../../core/text/players.ts";
import { ShareBox } from "../../parts/sharing/ShareBox.tsx";
import { Field } from "../../parts/ui/Choice.tsx";
import { Sheet } from "../../parts/ui/Sheet.tsx";
import { type PanelProps, SeatChoice } from "./panels.tsx";
import type { Showing } from "./playback.ts";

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

export function RerunSheet(
  { showing, playback, names, onChallenge, onClose }: PanelProps & { names: string[]; onChallenge: () => void },
) {
  const { seat } = playback, move = playback.move < playback.last ? playback.move : 0;
  const { bots, field } = useStandIns(showing, seat);
  async function begin() {
    const { packed } = await api<PackedRecord>("pack_for_rerun", {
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
          <button type="button" class="button" onClick={onChallenge}>{t("同牌挑战", "Challenge")}</button>
          <button type="button" class="button primary" onClick={() => begin().catch(report)}>
            {move ? t("从这里接着打", "Play on from here") : t("从头再打", "Play from the start")}
          </button>
        </>
      }
    >
      <p>
        {t(
          "牌墙不变，你自己来打，打完和当时的结果比一比。不计入战绩。",
          "Play the same wall your own way, and compare the result with what happened. It counts for nothing.",
        )}
      </p>
      <div class="replay-seats">
        <p>{t("坐谁的座位", "In whose seat")}</p>
        <SeatChoice playback={playback} names={names} />
      </div>
      {field}
    </Sheet>
  );
}

export function ChallengeSheet({ showing, playback, onClose }: PanelProps) {
  const { record, me, players } = showing, seat = me ?? playback.seat;
  const { bots, field } = useStandIns(showing, seat), own = seat === me;
  const body: NewRerun = {
    record,
    seat,
    move: 0,
    bots,
    name: own ? players[seat].name || nickname.value : "",
    portrait: own ? players[seat].portrait ?? portrait.value : null,
  };
  const { answer, refusal, stale } = useApi<PackedRecord>("pack_for_rerun", { body });
  return (
    <Sheet title={t("同牌挑战", "Same-wall challenge")} onClose={onClose}>
      <p>
        {t(
          "朋友打开链接，坐同一个座位、打同一副牌。打完才能看到两个人的结果，和第一处不同的打法。",
          "A friend plays this wall from the same seat, unseen. Only then come both results, and where you first differed.",
        )}
      </p>
      {field}
      {answer && !stale
        ? (
          <ShareBox path="/practice/challenge" fragment={`#deal=${answer.packed}`}>
            <p class="note">{t("链接比较长，请完整地发过去。", "The link is long. Send all of it.")}</p>
          </ShareBox>
        )
        : <p class={refusal ? "warning" : "note"}>{refusal?.sentence ?? "…"}</p>}
    </Sheet>
  );
}
