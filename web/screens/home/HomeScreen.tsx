import "./home.css";
import { useEffect, useState } from "preact/hooks";
import { useEverywhere } from "../../core/connection/everywhere.ts";
import { nickname } from "../../core/connection/identity.ts";
import type { UnfinishedTable } from "../../core/generated/tables.ts";
import { engineReady, engineSupported, hosted, useAllowUpdate } from "../../core/offline/index.ts";
import { engineStarting } from "../../core/phone/engine.ts";
import { lastUnfinished } from "../../core/phone/unfinished.ts";
import { addressOf } from "../../core/router.ts";
import { botLevel, tableSettings } from "../../core/settings.ts";
import { chosenLanguage, language, t } from "../../core/text/language.ts";
import { levelOptions, playerNames } from "../../core/text/players.ts";
import { dealCount } from "../../core/text/words.ts";
import { ListTrouble } from "../../parts/host/ListTrouble.tsx";
import { HostSheet } from "../../parts/host/NeedsHost.tsx";
import { openTable, playBots } from "../../parts/host/open_table.ts";
import { useRulesSummary } from "../../parts/house_rules/HouseRules.tsx";
import { OfflineStatus } from "../../parts/offline/OfflineStatus.tsx";
import { NameSheet } from "../../parts/people/NameForm.tsx";
import { Tile } from "../../parts/tiles/Tile.tsx";
import { Choice } from "../../parts/ui/Choice.tsx";
import { Icon, IconButton, type IconName } from "../../parts/ui/Icon.tsx";
import { Points } from "../../parts/ui/Points.tsx";
import { CodeSheet, NextTableSheet, PlayerSheet } from "./HomeSheets.tsx";

function Resume({ table }: { table: UnfinishedTable }) {
  const company = table.friends.length ? playerNames(table.friends, null).join(t("、", ", ")) : t("电脑", "bots");
  const deal = Math.min(table.played + 1, table.deals);
  return (
    <a class="resume row" href={addressOf(`/t/${table.id}`)}>
      <span class="grow">
        <b>
          {table.seat_lost
            ? t("座位给了别人，去坐回来", "Take your seat back")
            : table.phase === "lobby"
            ? t("回到牌桌", "Back to your table")
            : t("接着打", "Carry on")}
        </b>
        <span class="note one-line">
          {table.phase === "lobby"
            ? t("还没开局", "Not started yet")
            : t(`第 ${deal}/${table.deals} 局 · 和${company}`, `Deal ${deal}/${table.deals} · with ${company}`)}
        </span>
      </span>
      {table.played > 0 && <Points value={table.score} />}
      <Icon name="next" />
    </a>
  );
}

function Tool({ href, icon, label }: { href: string; icon: IconName; label: string }) {
  return (
    <a class="tool" href={addressOf(href)}>
      <Icon name={icon} />
      {label}
    </a>
  );
}

export function HomeScreen() {
  const [sheet, setSheet] = useState<"name" | "code" | "host" | "rules" | "player" | null>(null);
  const [busy, setBusy] = useState(false);
  const tables = useEverywhere<UnfinishedTable[]>("unfinished_tables");
  const unfinished = [
    ...tables.host.answer ?? [],
    ...engineReady.value ? tables.phone.answer ?? lastUnfinished.value : [],
  ];
  useEffect(() => void (lastUnfinished.value = tables.phone.answer ?? lastUnfinished.value), [tables.phone.answer]);
  const houseRules = useRulesSummary(tableSettings.value.rules);
  const close = () => setSheet(null);
  const open = (opening: Promise<unknown>) => {
    setBusy(true);
    opening.then(() => setBusy(false));
  };
  const crowded = unfinished.length + Number(Boolean(tables.host.refusal ?? tables.phone.refusal)) > 1;
  const level = botLevel.value;
  useAllowUpdate(!busy);

  return (
    <main class={crowded ? "home crowded" : "home"}>
      <nav class="home-corner">
        <button
          type="button"
          class="language"
          onClick={() => chosenLanguage.value = language.value === "zh" ? "en" : "zh"}
        >
          {t("English", "中文")}
        </button>
        <OfflineStatus />
        <IconButton name="settings" label={t("设置", "Settings")} onClick={() => setSheet("player")} />
      </nav>
      <header class="marquee">
        <div class="fan" aria-hidden="true">
          <Tile tile="E" />
          <Tile tile="1s" />
          <Tile tile="C" mark="main" />
          <Tile tile="F" mark="second" />
          <Tile tile="1p" />
        </div>
        <h1 lang="zh-CN">南昌麻将</h1>
        <p>{t("七张精 · 十三烂 · 德国", "Nanchang Mahjong")}</p>
      </header>
      <div class="home-actions stack">
        <button
          type="button"
          class="button primary play-now"
          disabled={busy}
          onClick={() => hosted || engineSupported ? open(playBots()) : setSheet("host")}
        >
          {busy && engineStarting.value ? t("正在准备…", "Getting ready…") : t("马上开打", "Play now")}
        </button>
        <div class="card home-setup">
          <div class="row">
            <span class="note">{t("电脑", "Bots")}</span>
            <div class="grow">
              <Choice
                label={t("电脑的水平", "The bots' level")}
                value={level}
                options={levelOptions()}
                onChange={(chosen) => botLevel.value = chosen}
              />
            </div>
          </div>
          <button type="button" class="row" onClick={() => setSheet("rules")}>
            <span class="note">{t("规矩", "Rules")}</span>
            <span class="grow one-line">
              {dealCount(tableSettings.value.deals)} · {houseRules}
            </span>
            <Icon name="next" />
          </button>
        </div>
        <div class="row">
          <button
            type="button"
            class="button grow"
            disabled={busy}
            onClick={() =>
              !hosted ? setSheet("host") : nickname.value ? open(openTable(nickname.value, null)) : setSheet("name")}
          >
            {t("和朋友玩", "Play with friends")}
          </button>
          <button type="button" class="button grow" onClick={() => setSheet(hosted ? "code" : "host")}>
            {t("输入房号", "Join by code")}
          </button>
        </div>
        <nav class="tools">
          <Tool href="/rules" icon="book" label={t("规则", "Rulebook")} />
          <Tool href="/calculator" icon="calculator" label={t("算牌", "Calculator")} />
          <Tool href="/pad" icon="pen" label={t("记分", "Score pad")} />
          <Tool href="/history" icon="history" label={t("战绩", "History")} />
        </nav>
      </div>
      <div class="home-resume stack">
        <ListTrouble list={tables} />
        {unfinished.map((table) => <Resume key={table.id} table={table} />)}
      </div>
      {sheet === "name" && (
        <NameSheet
          action={t("开一桌", "Open a table")}
          onName={(name) => openTable(name, null)}
          onClose={close}
        />
      )}
      {sheet === "code" && <CodeSheet onClose={close} />}
      {sheet === "host" && <HostSheet onClose={close} />}
      {sheet === "rules" && <NextTableSheet onClose={close} />}
      {sheet === "player" && <PlayerSheet onClose={close} />}
    </main>
  );
}
