import { useState } from "preact/hooks";
import { navigate } from "core/router.ts";
import { MOST_PLAYERS, playersOf } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { badgesOf, RuleDifferences } from "parts/house_rules/HouseRules.tsx";
import { callingPeople } from "parts/knock/words.ts";
import { SoundAndSize } from "parts/people/Preferences.tsx";
import { RulebookSheet } from "parts/rulebook/Rulebook.tsx";
import { confirm } from "parts/ui/confirm.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import { GoalsSoFar } from "./AtAStop.tsx";
import { callPeople } from "./calling.ts";
import { goOut } from "./circle.ts";
import type { Table } from "./context.ts";
import { type Item, MenuActions } from "./MenuActions.tsx";
import { closePanel, openPanel } from "./panels.tsx";
import { PlayersSheet } from "./Players.tsx";
import { endingNote } from "./Questions.tsx";
import { TableSettings } from "./TableSettings.tsx";

async function endMatch({ line, room, withFriends }: Table) {
  const title = withFriends ? t("提议提前结束？", "Propose to end the match?") : t("结束这一场？", "End this match?");
  const majority = !withFriends
    ? ""
    : room.seats.some(({ person, online }) => person && !online)
    ? t("离线的人一直不回来的话，一半人同意就结束。", "If whoever is offline stays away, it ends when half agree. ")
    : t("过半数同意就结束。", "It ends if more than half agree. ");
  const stars = room.stop
    ? t("排名和总分的目标，要打完才算。", "A goal of place or points needs the whole match. ")
    : "";
  closePanel();
  if (await confirm({ title, detail: majority + stars + endingNote(), yes: t("结束", "End it") })) {
    line.tell({ type: "vote_end", agree: true, vote: null });
  }
}

async function giveUpSeat({ line, room }: Table) {
  const detail = room.phase === "lobby" || room.phase === "over"
    ? undefined
    : t("电脑会接着替你打完。", "A bot will play the seat from here on.");
  closePanel();
  if (await confirm({ title: t("让出座位？", "Give up your seat?"), detail, yes: t("让出", "Give it up") })) {
    if (await line.tell({ type: "leave" })) goOut(room);
  }
}

type Inner = "rules" | "players" | "settings" | "leaving";

function isInMatch({ room, you }: Table): boolean {
  return you.seat !== null && (room.phase === "playing" || room.phase === "settled");
}

function waysToStop(table: Table): Item[] {
  const { room, you } = table, holder = room.held && table.isHost;
  const ways: (Item | false)[] = [
    isInMatch(table) && !you.newcomer && [t("提前结束", "End match"), () => endMatch(table)],
    you.seat !== null && !holder && (table.withFriends || room.phase === "lobby") &&
    [t("让出座位", "Give up seat"), () => giveUpSeat(table)],
    room.circle !== null && [t("回亲友圈", "Back to the circle"), () => goOut(room)],
  ];
  return ways.filter((way) => way !== false);
}

/** Nine controls at most. The rest are one tap further. */
export function Menu({ table }: { table: Table }) {
  const { room, you, line } = table, stopping = waysToStop(table);
  const [inner, setInner] = useState<Inner | null>(null);
  const back = () => setInner(null);
  const { rules } = room.settings, unusual = room.stop || badgesOf(rules).length || playersOf(rules) < MOST_PLAYERS;
  const opening = (label: string, sheet: Inner): Item => [label, () => setInner(sheet)];
  function toggleAutopilot() {
    line.tell({ type: "autopilot", on: !you.autopilot });
    closePanel();
  }

  switch (inner) {
    case "rules":
      return <RulebookSheet rules={room.settings.rules} onClose={back} />;
    case "players":
      return <PlayersSheet table={table} onClose={back} />;
    case "settings":
      return <TableSettings table={table} onClose={back} />;
    case "leaving":
      return (
        <Sheet title={t("不打了", "Stop playing")} onClose={back}>
          <MenuActions items={stopping} />
        </Sheet>
      );
  }
  return (
    <Sheet title={t("菜单", "Menu")} onClose={closePanel}>
      <MenuActions
        items={[
          isInMatch(table) && [you.autopilot ? t("取消托管", "Play myself") : t("托管", "Autopilot"), toggleAutopilot],
          opening(t("看规则", "Rulebook"), "rules"),
          !room.stop && [callingPeople(), () => callPeople(table)],
          room.held && table.isHost && table.withFriends
            ? opening(t("桌上的人", "Players"), "players")
            : you.watchers.length > 0 && [t("旁观的人", "Watchers"), () => openPanel.value = "watchers"],
          opening(t("设置", "Settings"), "settings"),
          stopping.length > 1 ? opening(t("不打了", "Stop playing"), "leaving") : stopping[0],
          [t("回首页", "Home"), () => navigate("/")],
        ]}
      />
      <div class="menu-settings">
        <SoundAndSize />
      </div>
      <div class={unusual ? "stack menu-particulars" : "stack"}>
        {room.stop && <GoalsSoFar table={table} />}
        <h3>{t("本桌规矩", "This table's rules")}</h3>
        <RuleDifferences rules={room.settings.rules} detailed={!room.stop} />
        {table.withFriends && (
          <p class="note">
            {room.hints ? t("这一桌可以看提示。", "Hints are allowed.") : t("这一桌不能看提示。", "Hints are off.")}
          </p>
        )}
        <p class="note keyboard-only">
          {t(
            "键盘：← → 选牌，回车打出，Esc 放下；按钮上标着各自的键。",
            "Keyboard: ← → pick a tile, Enter discards, Esc puts it down. Each button shows its key.",
          )}
        </p>
      </div>
    </Sheet>
  );
}
