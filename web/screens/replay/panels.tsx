import { useLayoutEffect } from "preact/hooks";
import { useApi } from "core/connection/api.ts";
import type { Settlement } from "core/generated/messages.ts";
import { interceptBack } from "core/router.ts";
import { large, muted } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { dealName } from "core/text/words.ts";
import { RuleDifferences } from "parts/house_rules/HouseRules.tsx";
import { SettlementView } from "parts/settlement/SettlementView.tsx";
import { ShareBox } from "parts/sharing/ShareBox.tsx";
import { Choice, Field, Switch } from "parts/ui/Choice.tsx";
import { Button } from "parts/ui/controls.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import { linkTo, moveSeconds, type Playback, type Showing } from "./playback.ts";

export type Panel = "menu" | "share" | "settlement" | "rerun" | "challenge" | null;

export interface PanelProps {
  showing: Showing;
  playback: Playback;
  names: string[];
  onOpen: (panel: Panel) => void;
  onClose: () => void;
}

function OtherDeal({ showing: { number, deals }, playback, step }: PanelProps & { step: 1 | -1 }) {
  const other = number + step;
  return (
    <Button class="small" disabled={other < 1 || other > deals} onClick={() => playback.openDeal(other)}>
      {step < 0 ? t("上一局", "Previous deal") : t("下一局", "Next deal")}
    </Button>
  );
}

export function SeatChoice({ playback, names, onChosen }: PanelProps & { onChosen?: () => void }) {
  return (
    <Choice
      label={t("座位", "Seat")}
      value={playback.seat}
      options={names.map((name, seat) => [seat, <bdi key={seat} class="one-line">{name}</bdi>] as const)}
      onChange={(seat) => {
        playback.change({ seat });
        onChosen?.();
      }}
    />
  );
}

export function ReplayMenu(props: PanelProps) {
  const { showing, onOpen, onClose } = props;
  const opener = (panel: Panel, label: string, disabled?: boolean) => (
    <Button
      class="small"
      disabled={disabled}
      onClick={() => onOpen(panel)}
    >
      {label}
    </Button>
  );
  return (
    <Sheet title={`${t("回放", "Replay")} · ${dealName(showing.number)}`} onClose={onClose}>
      <div class="replay-deals">
        <OtherDeal {...props} step={-1} />
        {opener("settlement", t("看结算", "Scores"), !showing.settlement)}
        <OtherDeal {...props} step={1} />
        {opener("share", t("分享", "Share"))}
        {opener("challenge", t("同牌挑战", "Challenge"), !showing.settlement)}
      </div>
      <div class="replay-seats">
        <p>
          {t("从谁的座位看", "Whose seat")}{" "}
          <span class="note">{t("也可以点桌上的名字", "or tap a name on the table")}</span>
        </p>
        <SeatChoice {...props} onChosen={onClose} />
      </div>
      <Field
        label={t("播放速度", "Speed")}
        value={moveSeconds.value}
        options={[[2, t("慢", "Slow")], [1, t("中", "Normal")], [0.4, t("快", "Fast")]]}
        onChange={(seconds) => moveSeconds.value = seconds}
      />
      <Switch label={t("声音", "Sound")} value={!muted.value} onChange={(on) => muted.value = !on} />
      <Switch label={t("大字大牌", "Large mode")} value={large.value} onChange={(on) => large.value = on} />
      <RuleDifferences rules={showing.rules} detailed />
      <p class="note keyboard-only">
        {t(
          "键盘：← → 走一步，空格播放，↑ ↓ 跳到吃碰杠，Home End 到头尾，1–4 换座位，H 亮牌，R 复盘。",
          "Keyboard: ← → step, Space plays, ↑ ↓ jump between calls, Home and End, 1–4 change seat, H shows hands, R reviews.",
        )}
      </p>
    </Sheet>
  );
}

function RecordShare({ record, playback, children }: { record: string; playback: Playback; children: string }) {
  const { answer, refusal } = useApi("pack_for_link", { body: { record } });
  if (!answer) return <p class={refusal ? "warning" : "note"}>{refusal?.sentence ?? "…"}</p>;
  return (
    <ShareBox path={linkTo("/replay", playback)} fragment={`#record=${answer.packed}`}>
      <p>
        {children}
        {t(
          "整局牌都在链接里，所以比较长，请完整地发过去。",
          "The link holds the deal itself, so it is long. Send all of it.",
        )}
      </p>
    </ShareBox>
  );
}

export function ShareSheet({ showing: { onHost, record }, playback, onClose }: PanelProps) {
  const { link, move } = playback;
  const stop = move ? t(`链接停在第 ${move} 步。`, `The link opens at move ${move}. `) : "";
  return (
    <Sheet title={t("分享这一局", "Share this deal")} onClose={onClose}>
      {onHost
        ? (
          <ShareBox path={link}>
            <p>{stop}{t("这一场打完的其他局也能看到。", "It also shows the match's other finished deals.")}</p>
          </ShareBox>
        )
        : <RecordShare record={record} playback={playback}>{stop}</RecordShare>}
    </Sheet>
  );
}

export function SettlementPage({ settlement: stored, ...props }: PanelProps & { settlement: Settlement }) {
  const { showing: { players, frames, rules, scores, number, deals, me }, playback, onClose } = props;
  const settlement = { ...stored, players };
  useLayoutEffect(() => frames.length ? interceptBack(onClose) : undefined, []);
  return (
    <SettlementView
      settlement={settlement}
      me={me}
      seat={playback.seat}
      deal={dealName(number)}
      rules={rules}
      totals={scores.map((score, seat) => score + settlement.points[seat])}
      onBack={onClose}
      foot={deals > 1 && (
        <>
          <OtherDeal {...props} step={-1} />
          <OtherDeal {...props} step={1} />
        </>
      )}
    >
      {!frames.length && (
        <p class="warning centred" role="status">
          {t(
            "这一局在现在的版本里没法回放，下面是当时的结算。",
            "This version cannot replay the deal. Here is the settlement as it was paid.",
          )}
        </p>
      )}
    </SettlementView>
  );
}
