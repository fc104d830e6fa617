import "./menu.css";
import { useState } from "preact/hooks";
import { navigate } from "core/router.ts";
import { tableSettings } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { PrivateLinkSheet } from "parts/arrival/PrivateLink.tsx";
import { RuleDifferences } from "parts/house_rules/HouseRules.tsx";
import { PaceField } from "parts/house_rules/SettingFields.tsx";
import { callingPeople } from "parts/knock/words.ts";
import { NameSheet } from "parts/people/NameForm.tsx";
import { Preferences } from "parts/people/Preferences.tsx";
import { RulebookSheet } from "parts/rulebook/Rulebook.tsx";
import { confirm } from "parts/ui/confirm.tsx";
import { Button } from "parts/ui/controls.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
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
  closePanel();
  if (await confirm({ title, detail: majority + endingNote(), yes: t("结束", "End it") })) {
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

export function Menu({ table }: { table: Table }) {
  const { room, you, line } = table;
  const [inner, setInner] = useState<"rules" | "move" | "name" | "voices" | "players" | null>(null);
  const back = () => setInner(null);
  const seated = you.seat !== null;
  const inMatch = seated && (room.phase === "playing" || room.phase === "settled");
  const holder = room.held && table.isHost;
  const item = (label: string, onClick: () => void) => <Button onClick={onClick}>{label}</Button>;

  switch (inner) {
    case "rules":
      return <RulebookSheet rules={room.settings.rules} onClose={back} />;
    case "move":
      return <PrivateLinkSheet table={line.id} onClose={back} />;
    case "voices":
      return <VoicesSheet table={table} onClose={back} />;
    case "players":
      return <PlayersSheet table={table} onClose={back} />;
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
    <Sheet title={t("菜单", "Menu")} onClose={closePanel}>
      <div class="menu-actions">
        {item(t("看规则", "Rulebook"), () => setInner("rules"))}
        {item(callingPeople(), () => callPeople(table))}
        {inMatch && item(you.autopilot ? t("取消托管", "Play myself") : t("托管", "Autopilot"), () => {
          line.tell({ type: "autopilot", on: !you.autopilot });
          closePanel();
        })}
        {seated && item(t("改昵称", "Nickname"), () => setInner("name"))}
        {item(t("乡音报牌", "Our voices"), () => setInner("voices"))}
        {seated && line.place === "host" && item(t("换手机", "Change phone"), () => setInner("move"))}
        {inMatch && !you.newcomer && item(t("提前结束", "End match"), () => endMatch(table))}
        {seated && !holder && (table.withFriends || room.phase === "lobby") &&
          item(t("让出座位", "Give up seat"), () => giveUpSeat(table))}
        {holder && table.withFriends && item(t("桌上的人", "Players"), () => setInner("players"))}
        {you.watchers.length > 0 && item(t("旁观的人", "Watchers"), () => openPanel.value = "watchers")}
        {table.room.circle && item(t("回亲友圈", "Back to the circle"), () => goOut(table.room))}
        {item(t("回首页", "Home"), () => navigate("/"))}
      </div>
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
      <h3>{t("本桌规矩", "This table's rules")}</h3>
      <RuleDifferences rules={room.settings.rules} detailed />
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
    </Sheet>
  );
}
