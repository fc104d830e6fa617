import "./resume.css";
import { useState } from "preact/hooks";
import { facesOf } from "core/faces.ts";
import { hosted } from "core/offline/index.ts";
import { report } from "core/refusal.ts";
import { addressOf } from "core/router.ts";
import { t } from "core/text/language.ts";
import { playerNames } from "core/text/players.ts";
import { dayAndTime, dealOf } from "core/text/words.ts";
import { BringInOffer } from "parts/arrival/BringIn.tsx";
import { useOwnCircles } from "parts/circle/OwnCircles.tsx";
import { CircleKnocks } from "parts/knock/CircleKnocks.tsx";
import { ListTrouble } from "parts/offline/ListTrouble.tsx";
import { Portrait } from "parts/people/Portrait.tsx";
import { Button } from "parts/ui/controls.tsx";
import { useArmed } from "parts/ui/hooks.ts";
import { IconButton } from "parts/ui/Icon.tsx";
import { Points } from "parts/ui/Points.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import { HomeCircles } from "./HomeCircles.tsx";
import { SafetyReminder } from "./SafetyReminder.tsx";
import { type OwnTable, type Unfinished, useUnfinished } from "./unfinished.ts";

function invitation({ seat_lost, phase }: OwnTable): string {
  if (seat_lost) return t("去坐回座位", "Take your seat back");
  if (phase === "lobby") return t("回到牌桌", "Back to your table");
  return phase === "over" ? t("再来一场", "Play again") : t("接着打", "Carry on");
}

function progress({ phase, played, deals }: OwnTable): string {
  if (phase === "lobby") return t("还没开局", "Not started");
  return phase === "over" ? t("打完了", "Finished") : dealOf(Math.min(played + 1, deals), deals);
}

function company({ friends, phase, stop }: OwnTable): string {
  if (stop) return t("闯南昌", "on the road");
  if (!friends.length) return phase === "lobby" ? t("等朋友来", "no friends yet") : t("和电脑", "with bots");
  return t("和", "with ") + playerNames(friends, null).join(t("、", ", "));
}

/** The others at the table; or the player himself, while he is alone. */
function Faces({ table: { seats = [], seat } }: { table: OwnTable }) {
  const faces = facesOf(seats.map((each) => each ?? {}));
  const others = faces.filter((_, index) => seats[index] && index !== seat);
  const shown = others.length ? others : faces.filter((_, index) => seats[index]);
  return (
    <span class="resume-faces" data-count={shown.length}>
      {shown.map((face) => <Portrait key={face} face={face} />)}
    </span>
  );
}

function Card({ table }: { table: OwnTable }) {
  return (
    <a class="resume" href={addressOf(table.path)}>
      <Faces table={table} />
      <span class="resume-words">
        <span class="resume-head">
          <b>{invitation(table)}</b>
          {table.played > 0 && <Points value={table.score} />}
          {table.updated && <time class="note">{dayAndTime(table.updated)}</time>}
        </span>
        <span class="note one-line">{progress(table)} · {company(table)}</span>
      </span>
    </a>
  );
}

function DismissibleCard({ table, list }: { table: OwnTable; list: Unfinished }) {
  const armed = useArmed(table.dismissed);
  const toggle = () => list.setDismissed(table, !table.dismissed).catch(report);
  return (
    <div class={table.dismissed ? "resume-row put-away" : "resume-row paper"}>
      {/* It keeps its room, so that no other card moves under the finger. */}
      <Card table={table} />
      {table.dismissed && (
        <p role="status">
          <span class="grow">{t("已收起，座位和分数都还在", "Put away. Your seat is kept")}</span>
          <Button class="small" disabled={!armed} onClick={toggle}>{t("撤销", "Undo")}</Button>
        </p>
      )}
      <IconButton name="close" label={t("收起这一桌", "Put this table away")} disabled={!armed} onClick={toggle} />
    </div>
  );
}

/** One card, however many tables there are, so that the rest of home stays in sight. */
export function Resume() {
  const list = useUnfinished(), [open, setOpen] = useState(false);
  const ownCircles = useOwnCircles(), circles = ownCircles.answer ?? [];
  const { host, phone } = list.asked;
  const allCame = !phone.refusal && (!hosted || Boolean(host.answer && ownCircles.answer));
  const kept = list.tables.filter((each) => !each.dismissed);
  // With one left, the button stays while there is something to undo behind it.
  const latest = kept[0] ?? list.tables[0];
  return (
    <div class={circles.length && list.tables.length ? "home-resume two-cards stack" : "home-resume stack"}>
      <BringInOffer />
      {circles.some(({ refused }) => !refused) && <CircleKnocks />}
      <SafetyReminder ready={allCame} />
      <ListTrouble list={list.asked} />
      <HomeCircles circles={circles} />
      {list.tables.length === 1
        ? <DismissibleCard table={latest} list={list} />
        : kept.length > 0 && (
          <div class="resume-row paper">
            <Card table={latest} />
            <button type="button" class="resume-all" onClick={() => setOpen(true)}>
              {t("全部", "All")} <b>{kept.length}{t(" 桌", "")}</b>
            </button>
          </div>
        )}
      {open && (
        <Sheet title={t("我的牌桌", "Your tables")} onClose={() => setOpen(false)}>
          {list.tables.map((table) => <DismissibleCard key={table.id} table={table} list={list} />)}
          <p class="note">
            {t(
              "点 × 只是不在这里显示，牌局和分数都还在，链接照样能打开。",
              "× only takes a table off this list. Its match and scores are kept, and its link still works.",
            )}
          </p>
        </Sheet>
      )}
    </div>
  );
}
