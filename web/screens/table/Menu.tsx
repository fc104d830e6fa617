import "./menu.css";
import { useState } from "preact/hooks";
import { navigate } from "core/router.ts";
import { MOST_PLAYERS, playersOf, tableSettings } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { PrivateLinkSheet } from "parts/arrival/PrivateLink.tsx";
import { badgesOf, RuleDifferences } from "parts/house_rules/HouseRules.tsx";
import { PaceField } from "parts/house_rules/SettingFields.tsx";
import { callingPeople } from "parts/knock/words.ts";
import { NameSheet } from "parts/people/NameForm.tsx";
import { Preferences, SoundAndSize } from "parts/people/Preferences.tsx";
import { RulebookSheet } from "parts/rulebook/Rulebook.tsx";
import { confirm } from "parts/ui/confirm.tsx";
import { Button } from "parts/ui/controls.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import { GoalsSoFar } from "./AtAStop.tsx";
import { callPeople } from "./calling.ts";
import { goOut } from "./circle.ts";
import type { Table } from "./context.ts";
import { closePanel, openPanel } from "./panels.tsx";
import { PlayersSheet } from "./Players.tsx";
import { takenPortraits } from "./portraits.ts";
import { endingNote } from "./Questions.tsx";
import { VoicesSheet } from "./Voices.tsx";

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

type Item = [label: string, onClick: () => void];
type Inner = "rules" | "players" | "settings" | "leaving";

function Actions({ items }: { items: (Item | false | null)[] }) {
  return (
    <div class="menu-actions">
      {items.map((item) => item && <Button key={item[0]} onClick={item[1]}>{item[0]}</Button>)}
    </div>
  );
}

function TableSettings({ table, onClose }: { table: Table; onClose: () => void }) {
  const { room, you, line } = table, seated = you.seat !== null;
  const [inner, setInner] = useState<"move" | "name" | "voices" | null>(null);
  const back = () => setInner(null);
  switch (inner) {
    case "move":
      return <PrivateLinkSheet table={line.id} onClose={back} />;
    case "voices":
      return <VoicesSheet table={table} onClose={back} />;
    case "name":
      return (
        <NameSheet
          action={t("保存", "Save")}
          taken={takenPortraits(table)}
          onName={(name) => line.tell({ type: "rename", name })}
          onClose={back}
        />
      );
  }
  return (
    <Sheet title={t("设置", "Settings")} onClose={onClose}>
      <Actions
        items={[
          seated && [t("改昵称", "Nickname"), () => setInner("name")],
          [t("乡音报牌", "Our voices"), () => setInner("voices")],
          seated && line.place === "host" && [t("换手机", "Change phone"), () => setInner("move")],
        ]}
      />
      <div class="menu-settings">
        <Preferences />
        {table.isHost && (
          <PaceField
            value={room.settings.pace}
            onChange={(pace) => {
              tableSettings.value = { ...tableSettings.value, pace };
              line.tell({ type: "pace", pace });
            }}
          />
        )}
      </div>
    </Sheet>
  );
}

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
          <Actions items={stopping} />
        </Sheet>
      );
  }
  return (
    <Sheet title={t("菜单", "Menu")} onClose={closePanel}>
      <Actions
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
