import type { Rerun } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { botTag } from "core/text/players.ts";
import { Lintel } from "parts/art/Lintel.tsx";
import { RuleDifferences } from "parts/house_rules/HouseRules.tsx";
import { Portrait } from "parts/people/Portrait.tsx";
import { Button } from "parts/ui/controls.tsx";
import { Page } from "parts/ui/Page.tsx";
import { leave } from "../Loading.tsx";
import { rivalOf, senderOf } from "./people.ts";

/** It shows no tile and no result. */
export function RerunInvitation({ rerun, onAccept }: { rerun: Rerun; onAccept: () => void }) {
  const bots = rerun.players.flatMap(({ bot }) => bot ? [botTag(bot)] : []);
  const { rival } = rerun.terms, { name } = rivalOf(rerun);
  return (
    <Page
      footOnTop
      title={t("同牌挑战", "Challenge")}
      onBack={leave}
      foot={<Button class="primary" onClick={onAccept}>{t("应战", "Take it on")}</Button>}
    >
      <section class="card paper invited">
        <Lintel>
          <Portrait face={rerun.terms.portrait ?? "lad"} lit />
          <h2 class="grow">
            <bdi>{senderOf(rerun).name}</bdi>
            {t("向你挑战", " challenges you")}
          </h2>
        </Lintel>
        <div class="stack">
          <p>
            {t(
              "同一副牌，同一个座位，同样的对手，换你来打一局。打完才揭晓两个人的结果。",
              "Play one deal with the same wall, seat and opponents. Both results are shown at the end.",
            )}
          </p>
          {rival && (rival.name || rival.bot) && (
            <p>
              {t(`你坐${name}的座位，比比谁打得好。`, `You take ${name}'s seat, and try to beat that result.`)}
            </p>
          )}
          <p class="note">{t("对手：", "Opponents: ")}{bots.join(t("、", ", "))}</p>
          <RuleDifferences rules={rerun.rules} detailed />
        </div>
      </section>
    </Page>
  );
}
