/** One seat's deal in a sentence, whose figures add up to its total. */

import type { Account, JingReason, Reason, Settlement } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { term, winName } from "core/text/words.ts";

/** Words, and in a list of their own those to stress. */
type Phrase = (string | [stressed: string, kind?: "loss"])[];

type Clause = "hand" | "jing" | "kongs" | "follow";

/** Where the sentence tells of each reason that is not a count of jing. */
const CLAUSES: Partial<Record<Reason, Clause>> = {
  win: "hand",
  draw: "hand",
  kong: "kongs",
  kong_refund: "kongs",
  follow: "follow",
} satisfies Record<Exclude<Reason, JingReason>, Clause>;

/** What a seat made for each reason, in the order of the accounts. Reasons that came to nothing are left out. */
export function partsOf({ accounts }: Settlement, seat: number): [reason: string, points: number][] {
  const sums = new Map<string, number>();
  for (const { reason, points } of accounts) sums.set(reason, (sums.get(reason) ?? 0) + points[seat]);
  return [...sums].filter(([, points]) => points);
}

function madeFor({ accounts }: Settlement, seat: number, clause: Clause): number {
  return accounts.reduce(
    (sum, { reason, points }) => sum + ((CLAUSES[reason] ?? "jing") === clause ? points[seat] : 0),
    0,
  );
}

/** A seat's 冲关 and 霸王精 in these accounts. They can outweigh the win. */
export function windfallsOf(accounts: Account[], seat: number): string[] {
  const lines = accounts.flatMap((account) => account.lines);
  const factors = lines.filter(({ payee }) => payee === seat).flatMap((line) => line.factors.map(([name]) => name));
  return ["breakthrough", "overlord"].filter((id) => factors.includes(id));
}

function moved(points: number): Phrase {
  const size = Math.abs(points);
  return points > 0
    ? [t("赢", "won "), [t(` ${size} 分`, `${size}`)]]
    : [t("输", "lost "), [t(` ${size} 分`, `${size}`), "loss"]];
}

function ofTheHand({ win }: Settlement, seat: number, points: number, names: string[]): Phrase {
  const who = names[seat], outcome: Phrase = points ? moved(points) : [t("不用付", "paid nothing")];
  if (!win) return [t("这局", "The deal was "), [t("臭庄", "drawn")], t(`，${who}`, `; ${who} `), ...outcome];
  const name = winName(win), winner = names[win.seat];
  // Nobody says 胡了平胡.
  const made: Phrase = win.way === "self_draw"
    ? [t("自摸", " self-drew "), [name]]
    : name === term("plain")
    ? [t("", " made a "), [t("胡了", "plain hand")]]
    : [t("胡了", " made "), [name]];
  if (seat === win.seat) return [who, ...made, t("，", " and "), ...outcome];
  const fed = seat === win.giver && win.way !== "robbed_kong";
  return [winner, ...made, fed ? t(`，${who}点炮`, `; ${who} fed it and `) : t(`，${who}`, `; ${who} `), ...outcome];
}

function ofTheJing(settlement: Settlement, seat: number, points: number, names: string[]): Phrase {
  const gains = names.map((_, each) => madeFor(settlement, each, "jing"));
  const cause = points > 0 ? seat : gains.indexOf(Math.max(...gains)), [feat] = windfallsOf(settlement.accounts, cause);
  const counted: Phrase = [t(`算精${points < 0 && feat ? names[seat] : ""}`, ""), ...moved(points), t("", " on jing")];
  const whose = cause === seat ? "" : names[cause];
  return feat ? [...counted, t(`（${whose}`, ` (${whose && `${whose}: `}`), [term(feat)], t("）", ")")] : counted;
}

/** `names` are as the sentence should have them: 你 for the reader. */
export function explanation(settlement: Settlement, seat: number, names: string[]): Phrase {
  const sum = (clause: Clause) => madeFor(settlement, seat, clause);
  const [hand, jing, kongs, follow] = [sum("hand"), sum("jing"), sum("kongs"), sum("follow")];
  const clauses: [points: number, words: Phrase][] = [
    [jing, ofTheJing(settlement, seat, jing, names)],
    [kongs, [t("杠", ""), ...moved(kongs), t("", " on kongs")]],
    [follow, [t("抄庄", ""), ...moved(follow), t("", " on following the dealer")]],
  ];
  const rest = clauses.filter(([points]) => points).flatMap(([points, words], at): Phrase => [
    at === 0 && points * hand < 0 ? t("；可是", ", but ") : t("；", ", and "),
    ...words,
  ]);
  return [...ofTheHand(settlement, seat, hand, names), ...rest, t("。", ".")];
}
