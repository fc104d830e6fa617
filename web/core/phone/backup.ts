/** One file with all that the phone holds. Writing it needs no engine, so it works when nothing else does. */

import { become, nickname, secret } from "../connection/identity.ts";
import { Refusal } from "../connection/refusal.ts";
import type { Imported, PhoneSettings } from "../generated/phone.ts";
import { hosted } from "../offline/index.ts";
import { root } from "../offline/release.ts";
import { mergeProgress, progress } from "../practice.ts";
import { saveFile } from "../save_file.ts";
import { botLevel, large, muted, oneTap, portrait, savedRuleSets, tableSettings, tipsOn } from "../settings.ts";
import { chosenLanguage } from "../text/language.ts";
import { runJob } from "./engine.ts";
import { openRows, rowsUnder } from "./rows.ts";

const LARGEST_MB = 100;

export async function exportBackup() {
  const settings: PhoneSettings = {
    nickname: nickname.value,
    portrait: portrait.value,
    large: large.value,
    one_tap: oneTap.value,
    language: chosenLanguage.value,
    muted: muted.value,
    tips: tipsOn.value,
    bots: botLevel.value,
    table: tableSettings.value,
    rule_sets: savedRuleSets.value,
    practice: progress.value,
    host: hosted ? location.origin : null,
    secret: hosted ? secret.value : null,
  };
  const rows = await openRows(root).then((database) => rowsUnder(database.transaction("rows").store, "")).catch(() => {
    throw new Refusal(["读不到手机上存的牌局", "the games on this phone could not be read"]);
  });
  const file = new Blob([JSON.stringify({ nanchang_phone: 1, settings, rows })], { type: "application/json" });
  saveFile(URL.createObjectURL(file), `nanchang-backup-${new Date().toLocaleDateString("sv")}.json`);
}

export async function importBackup(file: File): Promise<Imported> {
  if (file.size > LARGEST_MB * 2 ** 20) {
    throw new Refusal([
      `文件太大，备份最多 ${LARGEST_MB} MB`,
      `the file is too large; a backup has ${LARGEST_MB} MB at most`,
    ]);
  }
  const imported: Imported = JSON.parse((await runJob({ type: "import" }, file)).body);
  const { settings } = imported;
  if (settings.secret && settings.host === location.origin) become({ ...settings, secret: settings.secret });
  nickname.value = settings.nickname || nickname.value;
  portrait.value = settings.portrait ?? portrait.value;
  large.value = settings.large;
  oneTap.value = settings.one_tap;
  chosenLanguage.value = settings.language;
  muted.value = settings.muted;
  tipsOn.value = settings.tips;
  botLevel.value = settings.bots;
  tableSettings.value = settings.table;
  const known = savedRuleSets.value.map(({ name }) => name);
  savedRuleSets.value = [...savedRuleSets.value, ...settings.rule_sets.filter(({ name }) => !known.includes(name))];
  mergeProgress(settings.practice);
  return imported;
}
