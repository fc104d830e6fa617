import "./calculator.css";
import { useState } from "preact/hooks";
import { useApi } from "core/connection/api.ts";
import type { DraftHand, Pieces } from "core/generated/messages.ts";
import type { Refusal } from "core/refusal.ts";
import { navigate, route } from "core/router.ts";
import { tableSettings } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { differences, useCatalogue } from "parts/house_rules/catalogue.ts";
import { Portrait } from "parts/people/Portrait.tsx";
import { RulebookSheet } from "parts/rulebook/Rulebook.tsx";
import { TermLink } from "parts/settlement/Accounts.tsx";
import { ShareBox } from "parts/sharing/ShareBox.tsx";
import { Tiles } from "parts/tiles/Tiles.tsx";
import { Button } from "parts/ui/controls.tsx";
import { useTimeout } from "parts/ui/hooks.ts";
import { Icon, IconButton } from "parts/ui/Icon.tsx";
import { DeadEnd, Page } from "parts/ui/Page.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import { Circumstances } from "./Circumstances.tsx";
import { EMPTY, room, short } from "./draft.ts";
import { HandSoFar } from "./HandSoFar.tsx";
import { Keyboard, type Mode } from "./Keyboard.tsx";
import { handIn, linkTo, settingIn } from "./link.ts";
import { Results } from "./Results.tsx";
import { SeenSoFar } from "./Seen.tsx";

const EXAMPLE: DraftHand = { tiles: "2m 3m 4m 5m 5p 7s 8s 9s E S W C C P".split(" "), melds: [], jing: "5p", seen: [] };
const LINK_DELAY_MS = 300;

function Prompt({ hand, wanted, onExample }: { hand: DraftHand; wanted: number; onExample: () => void }) {
  return (
    <div class="row card paper calc-prompt">
      <Portrait face="grandpa" />
      <p class="grow" role="status">
        {hand.jing === null
          ? t("先点这一局的正精", "First tap the main jing")
          : t(`再点 ${wanted} 张，点错了就点它拿掉`, `Add ${wanted} more; tap a tile to take it back`)}
      </p>
      {hand.jing === null && !hand.tiles.length && !hand.melds.length && (
        <Button class="small" onClick={onExample}>{t("看个例子", "Example")}</Button>
      )}
    </div>
  );
}

function Calculator({ pieces: anyTable, first, fault }: { pieces: Pieces; first: DraftHand; fault?: Refusal }) {
  const isWhole = (hand: DraftHand) => hand.jing !== null && short(hand, anyTable) <= 0;
  const [hand, setHand] = useState(first);
  const [setting, setSetting] = useState(() => settingIn(route.peek().query));
  const [mode, setMode] = useState<Mode>(first.jing ? "tiles" : "jing");
  const [entering, setEntering] = useState(!isWhole(first));
  const [sheet, setSheet] = useState<"share" | "rulebook" | null>(null);
  const all = useCatalogue().answer;
  const rules = setting.rules ?? tableSettings.value.rules;
  const changed = all ? differences(all, rules) : rules;
  const atTable = useApi("calculator_rules", { body: { rules } }).answer, pieces = { ...anyTable, ...atTable };
  const jing = hand.jing ? pieces.jing[hand.jing] : [];

  // The link names the house rules, so that whoever opens it sees the same sums.
  const link = linkTo(hand, { ...setting, rules: hand === EMPTY ? setting.rules : changed });
  // Safari refuses to replace the address many times a second.
  useTimeout(() => navigate(link, { replace: true }), fault && hand === EMPTY ? null : LINK_DELAY_MS, [link]);

  function edit(next: DraftHand, nextMode = mode) {
    setHand(next);
    setMode(nextMode);
    setEntering(true);
  }

  function tellOfTable() {
    edit(hand, "seen");
    requestAnimationFrame(() => document.querySelector(".calc-keyboard")?.scrollIntoView({ block: "nearest" }));
  }

  function show(next: DraftHand) {
    edit(next, next.jing ? "tiles" : "jing");
    setEntering(!isWhole(next));
  }

  return (
    <Page
      wide
      title={t("算一手牌", "Calculator")}
      corner={
        <>
          <IconButton name="book" label={t("规则", "Rules")} onClick={() => setSheet("rulebook")} />
          <IconButton name="share" label={t("分享", "Share")} onClick={() => setSheet("share")} />
        </>
      }
    >
      {fault && hand === EMPTY && (
        <p class="card warning" role="alert">{t("链接里的牌有误：", "The link's hand is wrong. ")}{fault.sentence}</p>
      )}
      <div class={entering ? "calc entering stack" : "calc stack"}>
        <div class="rimmed calc-hand stack">
          <div class="row wrap">
            <button type="button" class="calc-jing row" onClick={() => edit(hand, "jing")}>
              <b>{t("精", "Jing")}</b>
              {hand.jing ? <Tiles tiles={jing} jing={jing} /> : <span class="calc-free" />}
            </button>
            <span class="grow" />
            <Button class="small" disabled={hand === EMPTY} onClick={() => show(EMPTY)}>{t("清空", "Clear")}</Button>
            <Button
              class="small calc-toggle"
              aria-expanded={entering}
              disabled={!isWhole(hand)}
              onClick={() => setEntering(!entering)}
            >
              <Icon name={entering ? "check" : "pen"} />
              {entering ? t("好了", "Done") : t("改牌", "Edit")}
            </Button>
          </div>
          <HandSoFar
            hand={hand}
            room={room(hand, pieces)}
            jing={jing}
            onChange={(next) => edit(next, mode === "typing" ? mode : "tiles")}
          />
          {!(entering && mode === "seen") && <SeenSoFar hand={hand} pieces={pieces} jing={jing} />}
        </div>
        <div class="calc-keyboard stack">
          <Keyboard
            hand={hand}
            pieces={pieces}
            jing={jing}
            mode={mode}
            onMode={setMode}
            onChange={edit}
            onTyped={show}
          />
        </div>
        <div class="calc-answer stack">
          {isWhole(hand)
            ? (
              <>
                <Circumstances setting={setting} rules={rules} atTable={atTable} onChange={setSetting} />
                <Results question={{ ...hand, ...setting, rules }} jing={jing} onTell={tellOfTable}>
                  <p class="note">
                    {t("这里只算胡牌的分。另外还有：", "These sums are for the win alone. Also paid: ")}
                    <TermLink id="upper_jing" rules={rules} />
                    {t("、", ", ")}
                    <TermLink id="lower_jing" rules={rules} />
                    {t("、", ", ")}
                    <TermLink id="kong" rules={rules} />
                  </p>
                </Results>
              </>
            )
            : mode !== "typing" && <Prompt hand={hand} wanted={short(hand, pieces)} onExample={() => show(EXAMPLE)} />}
        </div>
      </div>
      {sheet === "rulebook" && <RulebookSheet rules={changed} onClose={() => setSheet(null)} />}
      {sheet === "share" && (
        <Sheet title={t("分享这手牌", "Share this hand")} onClose={() => setSheet(null)}>
          <ShareBox path={link} />
        </Sheet>
      )}
    </Page>
  );
}

export function CalculatorScreen() {
  const [linked] = useState(() => handIn(route.peek().query));
  const pieces = useApi("calculator_pieces", {});
  const { answer: first, refusal } = useApi("read_written_hand", { body: linked });
  if (pieces.refusal) return <DeadEnd message={pieces.refusal.sentence} />;
  if (!pieces.answer || !(first || refusal)) return <Page wide title={t("算一手牌", "Calculator")} />;
  const blank = !Object.values(linked).some(Boolean);
  return <Calculator pieces={pieces.answer} first={first && !blank ? first : EMPTY} fault={refusal} />;
}
