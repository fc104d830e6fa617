/** A backup is read twice: to see that it is whole and say what it would change, and then, if asked, to bring it in. */

import { api } from "../connection/api.ts";
import { become, type Credentials, newHere, nickname, secret } from "../connection/identity.ts";
import type { Imported, SettingsOffer } from "../generated/messages.ts";
import { engineReady, engineSupported, hosted, requireEngine } from "../offline/index.ts";
import { runJob } from "../phone/engine.ts";
import { type Rows, storedKeys } from "../phone/rows.ts";
import { progress, withProgress } from "../practice.ts";
import { savedRuleSets } from "../settings.ts";
import { readWords } from "../voice/kept.ts";
import { addWords } from "../voice/own.ts";
import { type Backup, openBackup, tooOld } from "./file.ts";
import { kindOf } from "./parts.ts";
import { isPreference, ownSettings, type Preference, takePreferences } from "./settings.ts";
import { isVoice, recordingsIn } from "./voice.ts";

/** Characters. Each batch is one transaction, so an import that is cut short can simply be run again. */
const BATCH_SIZE = 500_000;

const NOTHING: Imported = {
  deals: 0,
  tables: 0,
  pads: 0,
  matches_twice: 0,
  tables_twice: 0,
  pads_twice: 0,
  deleted_pads: 0,
  damaged: 0,
};

export interface Offer extends SettingsOffer {
  backup: Backup;
  holds: Record<"deals" | "newDeals" | "tables" | "pads", number>;
  preferences: Preference[];
  bringsPractice: boolean;
  /** The recorded words that this phone lacks, and whether any of them was deleted here. */
  recordings: Record<string, string>;
  undoesDeletion: boolean;
  /** Somebody else on this host, whom copied games or a backup of format 1 can name. */
  player: Credentials | null;
  /** Whether this phone has no game and no other name, and so nothing of its own to keep. */
  unused: boolean;
}

export type Wishes = Record<"preferences" | "ruleSets" | "player" | "voice", boolean>;

/** Settings alone are not worth the engine's download, so a host compares those. */
function compareSettings(theirs: Record<string, unknown>, withGames: boolean): Promise<SettingsOffer> {
  const own = ownSettings();
  if (hosted && !withGames && !engineReady.value) {
    return api("compare_settings", { body: { own: { ...own, practice: undefined }, theirs } }, "host");
  }
  if (!engineSupported) throw tooOld();
  if (!engineReady.value) requireEngine();
  return api("compare_settings", { body: { own, theirs } }, "phone");
}

export async function examineBackup(file: Blob, onShare: (share: number) => void): Promise<Offer> {
  const backup = await openBackup(file);
  // Storage that cannot be read is named by the import itself.
  const here = new Set(await storedKeys().catch(() => [])), deals = new Set<string>();
  let tables = 0, pads = 0, parts = 0, damaged = 0, recordings: Record<string, string> = {};
  for await (const { rows, share } of backup.parts()) {
    if (isVoice(rows)) {
      recordings = recordingsIn(rows);
      damaged += Object.keys(rows).length - Object.keys(recordings).length;
    } else parts++;
    for (const key of Object.keys(rows)) {
      if (kindOf(key) === "deal") deals.add(key);
      if (kindOf(key) === "table") tables++;
      if (kindOf(key) === "pad") pads++;
    }
    onShare(share);
  }
  // One host must not be sent another's secret.
  const { host, secret: theirSecret, ...others } = backup.settings as Record<string, unknown>;
  const offer = await compareSettings(
    host === location.origin ? { ...others, secret: theirSecret } : others,
    parts > 0,
  );
  const { secret: theirs, nickname: name, practice } = offer.settings;
  const portrait = others.portrait ? offer.settings.portrait : null;
  const kept = Object.keys(recordings).length ? await readWords() : {};
  return {
    ...offer,
    damaged: offer.damaged + damaged,
    recordings: Object.fromEntries(Object.entries(recordings).filter(([word]) => !kept[word]?.clip)),
    undoesDeletion: Object.keys(recordings).some((word) => kept[word]?.clip === null),
    backup,
    holds: { deals: deals.size, newDeals: [...deals].filter((key) => !here.has(key)).length, tables, pads },
    preferences: offer.differing.filter(isPreference),
    bringsPractice: JSON.stringify(withProgress(practice)) !== JSON.stringify(withProgress(progress.value)),
    player: theirs && theirs !== secret.value ? { secret: theirs, nickname: name, portrait } : null,
    unused: !here.size && ["", name].includes(nickname.value),
  };
}

async function* batchesOf(backup: Backup, wanted: (rows: Rows) => boolean) {
  let parts: Rows[] = [], size = 0;
  for await (const { rows, share } of backup.parts()) {
    if (!wanted(rows)) continue;
    parts.push(rows);
    for (const [key, text] of Object.entries(rows)) size += key.length + text.length;
    if (size < BATCH_SIZE) continue;
    yield { parts, share };
    [parts, size] = [[], 0];
  }
  if (parts.length) yield { parts, share: 1 };
}

async function importParts(backup: Backup, deletedPads: boolean, onShare: (share: number) => void) {
  const wanted = (rows: Rows) => deletedPads ? Object.keys(rows).some((key) => kindOf(key) === "pad") : !isVoice(rows);
  const sums = { ...NOTHING };
  for await (const { parts, share } of batchesOf(backup, wanted)) {
    const imported: Imported = JSON.parse((await runJob({ type: "import", parts, deleted_too: deletedPads })).body);
    for (const [name, count] of Object.entries(imported)) sums[name as keyof Imported] += count;
    onShare(share);
  }
  return sums;
}

export async function importBackup(offer: Offer, wishes: Wishes, onShare: (share: number) => void): Promise<Imported> {
  const imported = await importParts(offer.backup, false, onShare);
  if (wishes.player && offer.player) {
    newHere.value = false;
    become(offer.player);
  }
  if (wishes.voice) await addWords(offer.recordings);
  if (wishes.preferences) takePreferences(offer.settings, offer.preferences);
  if (wishes.ruleSets) savedRuleSets.value = [...savedRuleSets.value, ...offer.new_rule_sets];
  progress.value = withProgress(offer.settings.practice);
  return { ...imported, damaged: imported.damaged + offer.damaged };
}

/** Bring back the pads that an import left out because they were deleted here. */
export function importDeletedPads({ backup }: Offer, onShare: (share: number) => void): Promise<Imported> {
  return importParts(backup, true, onShare);
}
