import "./home.css";
import { useState } from "preact/hooks";
import { nickname } from "core/connection/identity.ts";
import { engineSupported, hosted, installation, useAllowUpdate } from "core/offline/index.ts";
import { engineShare } from "core/offline/install.ts";
import { engineStarting } from "core/phone/engine.ts";
import { lastUnfinished } from "core/phone/unfinished.ts";
import { relaysAllowed } from "core/relay/choice.ts";
import { addressOf } from "core/router.ts";
import { botLevel, tableSettings } from "core/settings.ts";
import { chosenLanguage, language, t } from "core/text/language.ts";
import { levelOptions } from "core/text/players.ts";
import { dealCount } from "core/text/words.ts";
import { HostSheet, LinkSheet } from "parts/host/NeedsHost.tsx";
import { openTable, playBots } from "parts/host/open_table.ts";
import { rulesSummary } from "parts/house_rules/HouseRules.tsx";
import { FamilyKnocks } from "parts/knock/FamilyKnocks.tsx";
import { OfflineStatus } from "parts/offline/OfflineStatus.tsx";
import { downloaded } from "parts/offline/words.ts";
import { NameSheet } from "parts/people/NameForm.tsx";
import { Choice } from "parts/ui/Choice.tsx";
import { Button } from "parts/ui/controls.tsx";
import { Icon, type IconName } from "parts/ui/Icon.tsx";
import { useRequest } from "parts/ui/useRequest.ts";
import { Company } from "./Company.tsx";
import { CodeSheet, NextTableSheet, PlayerSheet, WhichTableSheet } from "./HomeSheets.tsx";
import { Resume } from "./Resume.tsx";
import { Sunset } from "./Sunset.tsx";

function Tool({ href, icon, label }: { href: string; icon: IconName; label: string }) {
  return (
    <a href={addressOf(href)}>
      <Icon name={icon} />
      {label}
    </a>
  );
}

export function HomeScreen() {
  const [sheet, setSheet] = useState<"me" | "which" | "name" | "code" | "link" | "host" | "rules" | "player" | null>(
    null,
  );
  const [busy, run] = useRequest();
  const houseRules = rulesSummary(tableSettings.value.rules);
  const close = () => setSheet(null);
  const preparing = busy && engineStarting.value;
  const download = installation.value, cutOff = download.stage === "failed" && download.obstacle === "network";
  const waitingFor = cutOff ? t("请先连上网", "Get online first") : t("正在准备…", "Getting ready…");
  const share = download.stage === "downloading" ? download.share : engineShare.value;
  const opensTables = hosted || (relaysAllowed && engineSupported);
  const openNew = () => {
    setSheet(nickname.value ? null : "name");
    if (nickname.value) run(() => openTable(nickname.value, null));
  };
  const lasting = hosted ? undefined : lastUnfinished.value.find(({ held }) => held);
  const playWithFriends = () => !opensTables ? setSheet("host") : lasting ? setSheet("which") : openNew();
  useAllowUpdate(!busy);

  return (
    <main class="home">
      <nav class="home-corner">
        <button
          type="button"
          class="language plaque"
          onClick={() => chosenLanguage.value = language.value === "zh" ? "en" : "zh"}
        >
          {t("English", "中文")}
        </button>
        <OfflineStatus />
        <button
          type="button"
          class="icon-button plaque"
          aria-label={t("设置", "Settings")}
          onClick={() => setSheet("player")}
        >
          <Icon name="settings" />
        </button>
      </nav>
      <Sunset />
      <Resume />
      <FamilyKnocks />
      <div class="home-table rimmed stack">
        <Company onMe={() => setSheet("me")} />
        <Button
          class={preparing ? "primary play-now" : "primary play-now brush"}
          disabled={busy}
          onClick={() => hosted || engineSupported ? run(playBots) : setSheet("host")}
        >
          {preparing ? waitingFor : t("马上开打", "Play now")}
        </Button>
        <div class="home-setup">
          <div class="row">
            <span class="note">{t("电脑", "Bots")}</span>
            <div class="grow">
              <Choice
                label={t("电脑的水平", "The bots' level")}
                value={botLevel.value}
                options={levelOptions()}
                onChange={(chosen) => botLevel.value = chosen}
              />
            </div>
          </div>
          <button type="button" class="row" onClick={() => setSheet("rules")}>
            <span class="note">{t("规矩", "Rules")}</span>
            <span class="grow home-rules">
              {dealCount(tableSettings.value.deals)} · {houseRules}
            </span>
            <Icon name="next" />
          </button>
        </div>
        <div class="home-friends row">
          <Button disabled={busy} onClick={playWithFriends}>{t("和朋友玩", "Play with friends")}</Button>
          {hosted
            ? <Button onClick={() => setSheet("code")}>{t("输入房号", "Join by code")}</Button>
            : <Button onClick={() => setSheet("link")}>{t("粘贴链接", "Paste a link")}</Button>}
        </div>
      </div>
      <nav class="home-tools plaque">
        <Tool href="/circle" icon="people" label={t("亲友圈", "Circle")} />
        <Tool href="/practice" icon="target" label={t("练习", "Practice")} />
        <Tool href="/rules" icon="book" label={t("规则", "Rules")} />
        <Tool href="/calculator" icon="calculator" label={t("算牌", "Calculator")} />
        <Tool href="/pad" icon="pen" label={t("记分", "Score pad")} />
        <Tool href="/history" icon="history" label={t("战绩", "History")} />
      </nav>
      {sheet === "me" && <NameSheet optional action={t("保存", "Save")} onClose={close} />}
      {sheet === "which" && lasting && <WhichTableSheet table={lasting} onNew={openNew} onClose={close} />}
      {sheet === "name" && (
        <NameSheet
          action={t("开一桌", "Open a table")}
          whileBusy={hosted ? undefined : share === null || cutOff ? waitingFor : downloaded(share)}
          onName={(name) => openTable(name, null)}
          onClose={close}
        />
      )}
      {sheet === "code" && <CodeSheet onClose={close} />}
      {sheet === "link" && <LinkSheet onClose={close} />}
      {sheet === "host" && <HostSheet onClose={close} />}
      {sheet === "rules" && <NextTableSheet onClose={close} />}
      {sheet === "player" && <PlayerSheet onClose={close} />}
    </main>
  );
}
