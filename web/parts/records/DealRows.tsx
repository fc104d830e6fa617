import "./records.css";
import { download } from "core/connection/api.ts";
import { report } from "core/refusal.ts";
import { addressOf } from "core/router.ts";
import { t } from "core/text/language.ts";
import { dealName, term } from "core/text/words.ts";
import { ColumnName } from "../ui/ColumnName.tsx";
import { Button } from "../ui/controls.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Points } from "../ui/Points.tsx";

interface DealRow {
  href: string;
  points: number[];
  /** Null if nobody won; left out, it is not shown. */
  winner?: number | null;
  /** Left out, the deal was played to its end. */
  finished?: boolean;
  /** False if a circle's standings leave it out. */
  counted?: boolean;
}

export function RecordLink({ match }: { match: string }) {
  return (
    <Button class="small record-link" onClick={() => download("match_record", { match_id: match }).catch(report)}>
      <Icon name="download" />
      {t("下载牌谱", "Download the record")}
    </Button>
  );
}

export function DealNames({ label = t("点开复盘", "Tap to replay"), names }: { label?: string; names: string[] }) {
  return (
    <div class="account-row account-names note">
      <span>{label}</span>
      {names.map((name, seat) => <ColumnName key={seat}>{name}</ColumnName>)}
    </div>
  );
}

export function DealLink({ deal, number, seats }: { deal: DealRow; number: number; seats: number }) {
  const { href, points, winner, finished, counted } = deal;
  return (
    <a class={counted === false ? "account account-row uncounted" : "account account-row"} href={addressOf(href)}>
      <span>
        <span class="link">{dealName(number)}</span> {counted === false
          ? <span class="badge">{t("不算", "left out")}</span>
          : winner === null && (
            <span class="badge">{finished === false ? t("没打完", "unfinished") : t("臭庄", "drawn")}</span>
          )}
      </span>
      {Array.from(
        { length: seats },
        (_, seat) => (
          <span
            key={seat}
            class={seat === winner ? "won" : undefined}
            title={seat === winner ? term("win") : undefined}
          >
            {seat < points.length && <Points value={points[seat]} />}
          </span>
        ),
      )}
    </a>
  );
}

/** A match's deals, each a link to its replay, and their totals. */
export function DealRows({ names, deals }: { names: string[]; deals: DealRow[] }) {
  const counted = deals.filter(({ finished }) => finished !== false);
  return (
    <div class="past-deals">
      <DealNames names={names} />
      {deals.map((deal, index) => <DealLink key={deal.href} deal={deal} number={index + 1} seats={names.length} />)}
      <div class="account-row account-sum">
        <span>{t("合计", "Total")}</span>
        {names.map((_, seat) => (
          <Points
            key={seat}
            value={counted.reduce((sum, { points }) => sum + (points[seat] ?? 0), 0)}
          />
        ))}
      </div>
    </div>
  );
}
