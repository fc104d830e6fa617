import "./settlement.css";
import type { Settlement, WinSummary } from "../../core/generated/socket.ts";
import type { Rules } from "../../core/settings.ts";
import { t } from "../../core/text/language.ts";
import { playerNames } from "../../core/text/players.ts";
import { term, tileName, windName } from "../../core/text/words.ts";
import { Tile } from "../tiles/Tile.tsx";
import { markOf, Tiles } from "../tiles/Tiles.tsx";
import { Points } from "../ui/Points.tsx";
import { Accounts, TermLink } from "./Accounts.tsx";

/** A seat's 冲关 and 霸王精 in the upper jing. They can outweigh the win, so they are named beside it. */
function windfalls({ accounts }: Settlement, seat: number): string[] {
  const { lines } = accounts.find(({ reason }) => reason === "upper_jing")!;
  const factors = lines.filter(({ payee }) => payee === seat).flatMap((line) => line.factors.map(([name]) => name));
  return ["breakthrough", "overlord"].filter((id) => factors.includes(id));
}

/** The winner's sets. Under each wild lies the tile that it stood for. */
function WinningSets({ win, jing }: { win: WinSummary; jing: string[] }) {
  const flat = win.groups.flat();
  const winning = flat.filter(([tile]) => tile === win.tile).sort(([a, roleA], [b, roleB]) =>
    Number(a === roleA) - Number(b === roleB)
  ).pop();
  return (
    <>
      {win.groups.map((group, index) => (
        <span key={index} class="tiles">
          {group.map((placed, at) => {
            const [tile, role] = placed;
            return (
              <span key={at} class="placed">
                <Tile tile={tile} mark={markOf(tile, jing)} lit={placed === winning} />
                {tile !== role
                  ? (
                    <span class="stands-for" title={t(`当${tileName(role)}`, `as ${tileName(role)}`)}>
                      <span class="unseen">{t("当", "as")}</span>
                      <Tile tile={role} />
                    </span>
                  )
                  : placed === winning && <span class="winning-mark">{term("win")}</span>}
              </span>
            );
          })}
        </span>
      ))}
    </>
  );
}

function FinalHand(
  { settlement, seat, name, rules }: { settlement: Settlement; seat: number; name: string; rules: Rules },
) {
  const { win, jing, dealer, hands, points } = settlement;
  const { tiles, melds, discards } = hands[seat];
  const won = win?.seat === seat ? win : null;
  const counted = settlement.accounts.filter(({ holdings }) => holdings).flatMap((account) => account.tiles);
  const terms = [...won ? [won.way, ...won.patterns] : [], ...windfalls(settlement, seat)];
  const discardedJing = discards.filter((tile) => counted.includes(tile));
  return (
    <li class={won ? "final-hand winner" : "final-hand"}>
      <div class="row">
        <span class="grow final-who">
          <span class="note">{windName(seat, dealer, hands.length)}</span>
          <bdi class="one-line">{name}</bdi>
          {seat === dealer && <span class="badge red">{t("庄", "dealer")}</span>}
          {win?.giver === seat && (
            <span class="badge">{win.way === "robbed_kong" ? t("被抢杠", "robbed") : t("点炮", "discarder")}</span>
          )}
          {terms.map((id) => (
            <span key={id} class="gain">
              <TermLink id={id} rules={rules} words={id === "discard" ? t("接炮", term(id)) : undefined} />
            </span>
          ))}
          {discardedJing.length > 0 && (
            <span class="note discarded-jing">
              {t("打出过", "discarded")} <Tiles tiles={discardedJing} jing={jing} />
            </span>
          )}
        </span>
        <Points value={points[seat]} />
      </div>
      <div class={won?.groups.length === 7 ? "final-tiles pairs" : "final-tiles"}>
        {won ? <WinningSets win={won} jing={jing} /> : <Tiles tiles={tiles} jing={jing} />}
        {melds.map((meld, index) => (
          <span key={index} class="final-meld">
            <Tiles tiles={meld} jing={jing} />
          </span>
        ))}
      </div>
    </li>
  );
}

/** Who won and how, in a few words. */
function headline({ win, players }: Settlement, me: number | null): string {
  if (!win) return t("臭庄，没有人胡", "A drawn deal");
  const name = playerNames(players, me)[win.seat];
  // A latecomer may have taken the seat of the bot that won.
  if (win.seat === me && !players[me].bot) {
    return t(win.way === "self_draw" ? "你自摸了！" : "你胡了！", "You win!");
  }
  return t(`${name} ${win.way === "discard" ? "胡了" : term(win.way)}`, `${name} wins`);
}

export function Headline({ settlement, me, deal }: { settlement: Settlement; me: number | null; deal: string }) {
  return (
    <span class="headline-row">
      <span class="headline one-line">{headline(settlement, me)}</span> <span class="note">{deal}</span>
    </span>
  );
}

/** All the hands and every payment: enough to check the score by. */
export function SettlementView({ settlement, me, rules, totals }: {
  settlement: Settlement;
  me: number | null;
  rules: Rules;
  totals?: number[];
}) {
  const names = playerNames(settlement.players, me);
  const first = settlement.win?.seat ?? settlement.dealer;
  return (
    <div class="columns settlement">
      <ol class="card final-hands">
        {names.map((_, offset) => (first + offset) % names.length).map((seat) => (
          <FinalHand key={seat} settlement={settlement} seat={seat} name={names[seat]} rules={rules} />
        ))}
      </ol>
      <section class="card settlement-accounts">
        <Accounts
          accounts={settlement.accounts}
          names={names}
          points={settlement.points}
          totals={totals}
          rules={rules}
        />
      </section>
    </div>
  );
}
