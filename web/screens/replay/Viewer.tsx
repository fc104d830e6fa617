import "./replay.css";
import { useEffect, useState } from "preact/hooks";
import { facesOf } from "core/faces.ts";
import type { Play } from "core/generated/messages.ts";
import type { Refusal } from "core/refusal.ts";
import { goBack } from "core/router.ts";
import { t } from "core/text/language.ts";
import { botTag, playerNames } from "core/text/players.ts";
import { term } from "core/text/words.ts";
import { Board } from "parts/board/Board.tsx";
import { positionOf } from "parts/board/layout/index.ts";
import type { Sitter } from "parts/board/sitter.ts";
import { useLayout } from "parts/board/Stage.tsx";
import { notesOfDiscards } from "parts/play/ActionWords.tsx";
import { IconButton } from "parts/ui/Icon.tsx";
import { DeadEnd, Page } from "parts/ui/Page.tsx";
import { Controls } from "./Controls.tsx";
import { CostlyPanel, TurningPanel } from "./Marked.tsx";
import { type Panel, ReplayMenu, SettlementPage, ShareSheet } from "./panels.tsx";
import { type Playback, type Showing, useKeys, usePlayback } from "./playback.ts";
import { ChallengeSheet, RerunSheet } from "./Rerun.tsx";
import { ReviewList, useReview } from "./Review.tsx";
import { Values } from "./Values.tsx";

export function Waiting({ refusal }: { refusal?: Refusal }) {
  return refusal ? <DeadEnd message={refusal.sentence} /> : (
    <Page title={t("回放", "Replay")}>
      <p class="dead-end note" role="status">{t("正在摆牌…", "Laying out the tiles…")}</p>
    </Page>
  );
}

function wordsOf({ verb }: Play): string {
  return verb === "pass" ? term(verb) : t(`想${term(verb)}`, `${term(verb)}?`);
}

function sittersAt({ frames, players, scores }: Showing, { move, open }: Playback, names: string[]): Sitter[] {
  const { deal, hands, answer, auto } = frames[move];
  return players.map(({ bot }, seat) => {
    const { tiles, drawn } = hands[seat];
    return {
      name: names[seat],
      face: facesOf(players)[seat],
      score: scores[seat] + deal.points[seat],
      level: bot ? botTag(bot) : undefined,
      tag: !bot && auto === seat ? t("托管", "auto") : undefined,
      change: move && deal.points[seat] - frames[move - 1].deal.points[seat],
      says: answer?.seat === seat ? wordsOf(answer) : undefined,
      tiles: !open && !deal.finished ? undefined : drawn ? [...tiles, drawn] : tiles,
    };
  });
}

/** Each of the other names is a button that moves the viewer to that seat. */
function SeatButtons({ playback: { seat: near, change }, names }: { playback: Playback; names: string[] }) {
  const { places } = useLayout();
  return (
    <>
      {names.slice(1).map((_, step) => {
        const seat = (near + step + 1) % names.length, position = positionOf(seat, near, names.length);
        const { plate } = places[position];
        const label = t(`从 ${names[seat]} 的座位看`, `Watch from ${names[seat]}'s seat`);
        return (
          <button
            key={position}
            type="button"
            class="region"
            style={{ ...plate }}
            aria-label={label}
            title={label}
            onClick={() => change({ seat })}
          />
        );
      })}
    </>
  );
}

export function Viewer({ showing }: { showing: Showing }) {
  const { frames, settlement, number } = showing;
  const [panel, setPanel] = useState<Panel>(null);
  const playback = usePlayback(showing, () => settlement && setPanel("settlement"));
  const { move, seat, goTo, change } = playback;
  const review = useReview(frames.length ? showing.record : null, seat);
  const mistakes = review.answer?.costly ?? [], costly = mistakes.find((each) => each.move === move);
  const turning = review.answer?.turning_points.find((each) => each.move === move);
  // Stepping onto a marked move explains it, unless the viewer has put the review away.
  const [coach, setCoach] = useState<"list" | "explain" | "hidden">(move ? "explain" : "list");
  const [listedAt, setListedAt] = useState(move);
  const listing = coach === "list" && listedAt === move;
  const explained = coach !== "hidden" && !listing && !playback.playing && !!(costly ?? turning);
  const reviewing = listing || explained;
  useEffect(() => {
    if (coach === "list" && !listing) setCoach("explain");
  }, [move]);

  /** A marked move; or, with none, the list of them. */
  function show(marked?: number) {
    goTo(marked ?? move);
    setListedAt(move);
    setCoach(marked === undefined ? "list" : "explain");
  }
  const toggleReview = () => reviewing ? setCoach("hidden") : show((costly ?? turning)?.move);
  function openPanel(name: Panel) {
    playback.pause();
    setPanel(name);
  }

  useKeys(
    panel === "settlement"
      ? { escape: () => setPanel(null), arrowleft: () => setPanel(null) }
      : panel || !frames.length
      ? null
      : {
        arrowleft: () => goTo(move - 1),
        arrowright: () => goTo(move + 1),
        arrowup: playback.previousCall,
        arrowdown: playback.nextCall,
        home: () => goTo(0),
        end: () => goTo(playback.last),
        " ": playback.playOrPause,
        h: () => change({ open: !playback.open }),
        r: toggleReview,
        escape: () => setCoach("hidden"),
        ...Object.fromEntries(showing.players.map((_, seat) => [seat + 1, () => change({ seat })])),
      },
  );

  const names = playerNames(showing.players, showing.me);
  const props = { showing, playback, names, onOpen: setPanel, onClose: frames.length ? () => setPanel(null) : goBack };
  if (settlement && (panel === "settlement" || !frames.length)) {
    return <SettlementPage {...props} settlement={settlement} />;
  }

  const { deal, hands } = frames[move];
  const hand = hands[seat];
  const decision = review.answer?.decisions.find((each) => each.move === move);
  const played = decision?.options.find(({ action }) => action === decision.played);
  const lifted = played?.verb === "discard" ? [...hand.tiles, hand.drawn].lastIndexOf(played.tiles[0]) : null;
  const following = costly && mistakes[mistakes.indexOf(costly) + 1];
  const next = { words: following ? t("下一处", "Next") : t("全部", "All"), onClick: () => show(following?.move) };
  const marked = { frame: frames[move], seat, next };
  return (
    <>
      <Board
        deal={deal}
        near={seat}
        sitters={sittersAt(showing, playback, names)}
        hand={{ ...hand, lifted, notes: decision && notesOfDiscards(decision.options) }}
        scene={explained ? "explained" : undefined}
        round={t(`第${number}`, `${number}`)}
        corner={
          <>
            <IconButton name="menu" label={t("菜单", "Menu")} onClick={() => openPanel("menu")} />
            <IconButton name="close" label={t("退出回放", "Leave the replay")} onClick={goBack} />
          </>
        }
        prompt={
          <Controls
            playback={playback}
            analysis={review.answer}
            reviewing={reviewing}
            onReview={toggleReview}
            onRerun={() => openPanel("rerun")}
            settled={!!settlement}
          />
        }
        overlay={listing
          ? (
            <ReviewList
              review={review}
              name={names[seat]}
              frames={frames}
              onShow={show}
              onClose={() => setCoach("hidden")}
            />
          )
          : !explained && <Values deal={deal} decision={decision} />}
      >
        <SeatButtons playback={playback} names={names} />
        {explained &&
          (costly ? <CostlyPanel {...marked} costly={costly} /> : <TurningPanel {...marked} point={turning!} />)}
      </Board>
      {panel === "menu" && <ReplayMenu {...props} />}
      {panel === "share" && <ShareSheet {...props} />}
      {panel === "rerun" && <RerunSheet {...props} />}
      {panel === "challenge" && <ChallengeSheet {...props} />}
    </>
  );
}
