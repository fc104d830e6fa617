import "./backup.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Offer, Wishes } from "core/backup/importing.ts";
import type { Preference } from "core/backup/settings.ts";
import type { PracticeProgress } from "core/generated/messages.ts";
import { say, t } from "core/text/language.ts";
import { called, LEVELS } from "core/text/players.ts";
import { dealCount } from "core/text/words.ts";
import { Choice } from "../ui/Choice.tsx";
import { Button } from "../ui/controls.tsx";
import { Sheet } from "../ui/Sheet.tsx";

const listed = (items: string[]) => items.join(t("，", "; "));

function changes({ settings, preferences }: Offer): string {
  const turned = (name: string, on: boolean) => on ? t(`打开${name}`, `${name} on`) : t(`关掉${name}`, `${name} off`);
  const words: Record<Preference, string> = {
    nickname: t(`昵称改成“${settings.nickname}”`, `nickname “${settings.nickname}”`),
    portrait: t("换头像", "another portrait"),
    large: turned(t("大字大牌", "large mode"), settings.large),
    one_tap: turned(t("点一下就出牌", "one-tap discard"), settings.one_tap),
    language: settings.language === "en" ? t("改用英文", "English") : t("改用中文", "Chinese"),
    muted: turned(t("声音", "sound"), !settings.muted),
    tips: turned(t("新手小贴士", "tips"), settings.tips),
    bots: t(`电脑改成${say(LEVELS[settings.bots])}`, `${say(LEVELS[settings.bots])} bots`),
    invited: t("请的街坊照那边的", "its invited neighbours"),
    remarks: turned(t("街坊说话", "neighbours' remarks"), settings.remarks),
    table: t("局数和规矩照那边的", "its number of deals and rules"),
  };
  return listed(preferences.map((name) => words[name]));
}

function history({ holds: { deals, newDeals } }: Offer): string {
  const news = newDeals === deals
    ? t("都是新的", "all new")
    : newDeals
    ? t(`其中 ${newDeals} 局是新的`, `${newDeals} of them new`)
    : t("这里都有了", "all here already");
  return dealCount(deals) + t("，", ", ") + news;
}

function practised({ drills, daily, mistakes }: PracticeProgress): string {
  const [asked, days] = [Object.values(drills).reduce((sum, each) => sum + each.asked, 0), Object.keys(daily).length];
  return listed([
    ...asked ? [t(`练过 ${asked} 题`, `questions answered: ${asked}`)] : [],
    ...days ? [t(`每日一题 ${days} 天`, `daily puzzles: ${days}`)] : [],
    ...mistakes.length ? [t(`错题 ${mistakes.length} 道`, `mistakes: ${mistakes.length}`)] : [],
    t("和这里的合在一起", "joined with this phone's"),
  ]);
}

function Item({ name, detail, children }: { name: string; detail: string; children?: ComponentChildren }) {
  return (
    <li>
      <span>
        <b>{name}</b> <bdi>{detail}</bdi>
      </span>
      {children}
    </li>
  );
}

export function bringsNothing(offer: Offer): boolean {
  const { holds: { deals, tables, pads }, new_rule_sets, preferences, bringsPractice, player, damaged } = offer;
  const words = Object.keys(offer.recordings).length;
  return ![deals, tables, pads, words, new_rule_sets.length, preferences.length, bringsPractice, player, damaged].some(
    Boolean,
  );
}

/** What an import would change. Nothing that it would replace is taken unless the player says so. */
export function OfferSheet({ offer, pasted, onAgree, onClose }: {
  offer: Offer;
  /** A file may be somebody else's, but what was copied on this phone is the player's own. */
  pasted: boolean;
  onAgree: (wishes: Wishes) => void;
  onClose: () => void;
}) {
  // One's own games, in an empty browser, replace nothing.
  const takesAll = pasted && offer.unused, words = Object.keys(offer.recordings).length;
  const [wishes, setWishes] = useState<Wishes>({
    preferences: offer.unused,
    ruleSets: true,
    voice: words > 0 && !offer.undoesDeletion && (pasted || offer.unused),
    player: takesAll && offer.player !== null,
  });
  const { holds: { deals, tables, pads }, new_rule_sets: ruleSets, player } = offer;
  const asked = (wish: keyof Wishes, name: string, detail: string, [no, yes]: string[]) => (
    <Item name={name} detail={detail}>
      {!takesAll && (
        <Choice
          label={name}
          value={wishes[wish]}
          options={[[false, no], [true, yes]]}
          onChange={(value) => setWishes({ ...wishes, [wish]: value })}
        />
      )}
    </Item>
  );
  const keepOrChange = [t("不换", "Keep"), t("换", "Change")];
  const foot = (
    <>
      <Button class="grow" onClick={onClose}>{t("取消", "Cancel")}</Button>
      <Button class="primary grow" onClick={() => onAgree(wishes)}>{t("导入", "Import")}</Button>
    </>
  );
  return (
    <Sheet
      title={pasted ? t("把这些带过来？", "Bring these here?") : t("导入这份备份？", "Import this backup?")}
      onClose={onClose}
      foot={foot}
    >
      <ul class="backup-offer">
        {deals > 0 && <Item name={t("战绩", "History")} detail={history(offer)} />}
        {tables > 0 && <Item name={t("牌桌", "Tables")} detail={t(`${tables} 张`, String(tables))} />}
        {pads > 0 && <Item name={t("记分", "Score pads")} detail={t(`${pads} 本`, String(pads))} />}
        {offer.bringsPractice && <Item name={t("练习", "Practice")} detail={practised(offer.settings.practice)} />}
        {ruleSets.length > 0 && asked(
          "ruleSets",
          t("规矩", "Rule sets"),
          listed(ruleSets.map(({ name }) => name)),
          [t("不要", "Leave"), t("添上", "Add")],
        )}
        {words > 0 && asked(
          "voice",
          t("录音", "Recordings"),
          t(`${words} 个词，用作我的声音`, `${words}, to use as my voice`) +
            (offer.undoesDeletion ? t("。其中有在这里删掉过的", "; some were deleted here") : ""),
          [t("不要", "Leave"), t("添上", "Add")],
        )}
        {offer.preferences.length > 0 && asked("preferences", t("设置", "Settings"), changes(offer), keepOrChange)}
        {player && takesAll && (
          <Item
            name={t("玩家", "Player")}
            detail={t("你在那边的座位、战绩和亲友圈", "your seats, history and circles")}
          />
        )}
        {player && !takesAll && asked(
          "player",
          t("玩家", "Player"),
          t(
            `换成“${called(player.nickname)}”，用那边的座位和战绩。以后可以在设置里换回来`,
            `become “${called(player.nickname)}”, with those seats and that history. Settings leads back`,
          ),
          keepOrChange,
        )}
      </ul>
      <p class="note">
        {t(
          "这里原有的都不会丢，也不会重复。",
          "Only what is new is added, and nothing here is lost.",
        )}
      </p>
    </Sheet>
  );
}
