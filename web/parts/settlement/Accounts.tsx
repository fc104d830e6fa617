import "./accounts.css";
import { useState } from "preact/hooks";
import type { Account, PaymentLine, Rules } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { term } from "core/text/words.ts";
import { RulebookSheet } from "../rulebook/Rulebook.tsx";
import { copiesOf, Tiles } from "../tiles/Tiles.tsx";
import { ColumnName } from "../ui/ColumnName.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Points } from "../ui/Points.tsx";

/** A term of the rules, which opens the rulebook at its place. */
export function TermLink({ id, rules, words = term(id) }: { id: string; rules: Rules; words?: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="link" onClick={() => setOpen(true)}>{words}</button>
      {open && <RulebookSheet topic={id} rules={rules} onClose={() => setOpen(false)} />}
    </>
  );
}

function Arithmetic({ line, rules }: { line: PaymentLine; rules: Rules }) {
  // The sum runs left to right, so what is added before a multiplication needs brackets.
  const closing = line.factors.flatMap(([, operation], index) =>
    index > 0 && operation === "+" && line.factors[index + 1]?.[1] === "×" ? [index] : []
  );
  return (
    <p class="arithmetic">
      {line.factors.map(([name, operation, value], index) => (
        <span key={index}>
          {index > 0 && `${value < 0 ? "−" : operation} `}
          {index === 0 && "(".repeat(closing.length)}
          <TermLink id={name} rules={rules} /> <b>{Math.abs(value)}</b>
          {closing.includes(index) && ")"}
        </span>
      ))}
      {line.factors.length > 1 && (
        <span>
          = <b>{line.amount}</b>
        </span>
      )}
    </p>
  );
}

/** Lines that differ only in who pays are read as one. */
function alike(lines: PaymentLine[]): PaymentLine[][] {
  const groups = new Map<string, PaymentLine[]>();
  for (const line of lines) {
    const key = JSON.stringify([line.payee, line.factors]);
    groups.set(key, [...groups.get(key) ?? [], line]);
  }
  return [...groups.values()];
}

function Holding({ account, seat }: { account: Account; seat: number }) {
  const counts = account.holdings?.[seat];
  if (!counts) return null;
  const parts = [t(`正精 ${counts[0]} 张`, `${counts[0]} main`), t(`副精 ${counts[1]} 张`, `${counts[1]} second`)];
  return (
    <p class="holding note">
      <Tiles tiles={copiesOf(account.tiles, counts)} />
      {parts.filter((_, index) => counts[index]).join(t("、", ", "))}
    </p>
  );
}

function Detail({ account, names, rules }: { account: Account; names: readonly string[]; rules: Rules }) {
  const groups = alike(account.lines);
  return (
    <div class="account-detail">
      {account.holdings && (
        <p class="note">
          {groups.length
            ? t("正精每张 2 分，副精每张 1 分", "A main jing is 2 points, a second jing 1")
            : t("大家都没有", "Nobody had any")}
          {account.on_dealt_hands &&
            t(
              "。只数开局发到手的牌，后来摸到或打掉的不影响。",
              ". Only the hands as dealt count; later draws and discards change nothing.",
            )}
        </p>
      )}
      {groups.map((lines, index) => {
        const { payee, amount } = lines[0];
        const payers = lines.length === 3
          ? t("三家", "All three")
          : lines.map((line) => names[line.payer]).join(t("、", " and "));
        return (
          <div key={index} class="payment">
            <p>
              <bdi>{payers}</bdi> {lines.length > 1 ? t("各付", "each pay") : t("付", "→")} <bdi>{names[payee]}</bdi>
              {" "}
              <b class="gain">{amount}</b>
            </p>
            {groups[index - 1]?.[0].payee !== payee && <Holding account={account} seat={payee} />}
            <Arithmetic line={lines[0]} rules={rules} />
          </div>
        );
      })}
    </div>
  );
}

/** A deal's payments: a row for each reason, and its arithmetic on a tap. */
export function Accounts({ accounts, names, points, totals, rules, unfolded }: {
  accounts: Account[];
  names: readonly string[];
  points: number[];
  /** The running totals after this deal. */
  totals?: number[];
  rules: Rules;
  /** The first row's arithmetic is in sight from the start. */
  unfolded?: boolean;
}) {
  const [open, setOpen] = useState(unfolded ? [0] : []);
  const toggle = (index: number) =>
    setOpen(open.includes(index) ? open.filter((each) => each !== index) : [...open, index]);
  const cells = (values: number[]) =>
    values.map((value, seat) => (
      <span key={seat}>
        <span class="unseen">{names[seat]}</span>
        <Points value={value} />
      </span>
    ));
  return (
    <div class="accounts">
      <div class="account-row account-names note">
        <span>{t("点开看算法", "Tap for sums")}</span>
        {names.map((name, seat) => <ColumnName key={seat}>{name}</ColumnName>)}
      </div>
      {accounts.map((account, index) => (
        <div key={index} class="account">
          <button type="button" class="account-row" aria-expanded={open.includes(index)} onClick={() => toggle(index)}>
            <span class="account-reason row wrap">
              <Icon name={open.includes(index) ? "down" : "next"} />
              <span>{term(account.reason)}</span>
              <Tiles tiles={account.tiles} />
              {account.on_dealt_hands && <span class="note dealt">{t("按起手牌算", "on dealt hands")}</span>}
            </span>
            {cells(account.points)}
          </button>
          {open.includes(index) && <Detail account={account} names={names} rules={rules} />}
        </div>
      ))}
      <div class="account-row account-sum">
        <span>{t("本局", "This deal")}</span>
        {cells(points)}
      </div>
      {totals && (
        <div class="account-row account-totals">
          <span>{t("总分", "Total")}</span>
          {cells(totals)}
        </div>
      )}
    </div>
  );
}
