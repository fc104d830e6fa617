"""One deal, from the dealt hands to the last payment."""

from typing import NamedTuple

from nanchang.game.actions import KONGS, PASS, WIN, Action
from nanchang.game.bars import Bar, meld_bar, open_ways
from nanchang.game.claims import Offer, best_claim
from nanchang.game.feeding import Feed
from nanchang.game.hand import Hand
from nanchang.game.house_rules import MOST_PLAYERS
from nanchang.game.illegal import explain_illegal
from nanchang.game.jing import Holding, Tally, jing_counts, tile_points
from nanchang.game.jing_payments import jing_payments
from nanchang.game.match import DealOutcome, MatchProgress
from nanchang.game.payments import (
    Payment,
    Reason,
    dealer_penalty,
    kong_kind,
    kong_payments,
    kong_refunds,
    net_points,
    scale,
)
from nanchang.game.scoring import judge_win, true_german_spoiler
from nanchang.game.tiles import TILES, Tile
from nanchang.game.wall import HAND_SIZE, Setup, reserve_start
from nanchang.game.wins import Boost, Occasion, Way, Win

_DISCARDS_ON_OFFER = [[Offer(seat, tile, "discard") for tile in TILES] for seat in range(MOST_PLAYERS)]


class Chance(NamedTuple):
    """A win on offer, as its seat can know it: without 德中德."""

    win: Win
    worth: int


class Deal:
    """A deal is a function of its setup and the actions taken. It holds every secret: show a seat only its view."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.rules = setup.rules
        self.jing = setup.jing
        self.open_lower = setup.lower if self.rules.lower_jing == "opening" else None
        """The lower 正精, once it is turned."""
        self.hands = [Hand(setup.dealt(seat)) for seat in self.rules.seats]
        self.turn = setup.dealer
        self.drawn: Tile | None = None
        self.offer: Offer | None = None
        self.waiting: dict[int, tuple[Action, ...]] = {}
        """The seats that must act now, each with its legal actions."""
        self.answers: dict[int, Action] = {}
        self.chances: dict[int, Chance] = {}
        self.bars: dict[int, Bar] = {}
        """Who was barred from claiming the latest offer or from winning on his own draw since, and by what."""
        self.actions: list[tuple[int, Action]] = []
        self.plays: list[tuple[int, Action]] = []
        """The actions that the whole table saw: no pass, and no claim that lost."""
        self.payments: list[Payment] = []
        self.tallies: list[Tally] = []
        self.win: Win | None = None
        self.finished = False
        self._front = HAND_SIZE * self.rules.players
        self.live_tiles = reserve_start(self.rules) - self._front
        self._seats_after = [self.rules.seats_after(seat) for seat in self.rules.seats]

        for hand in self.hands:
            hand.end_turn(self.jing)
        self._draw(setup.dealer, "heavenly")
        self._dealt = [bytes(hand.counts) for hand in self.hands]
        self._settle_jing(at_once=True)

    def copy(self) -> "Deal":
        """A deal that goes its own way from here."""
        twin = Deal.__new__(Deal)
        for name, value in vars(self).items():
            setattr(twin, name, value.copy() if type(value) in (list, dict) else value)
        twin.hands = [hand.copy() for hand in self.hands]
        return twin

    @property
    def undrawn(self) -> tuple[Tile, ...]:
        """The live wall, then the reserve."""
        wall = self.setup.wall
        return wall[self._front : self._front + self.live_tiles] + wall[reserve_start(self.rules) :]

    @property
    def points(self) -> list[int]:
        """Each seat's gain so far."""
        return net_points(self.payments, self.rules)

    def points_for(self, reason: Reason) -> list[int]:
        return net_points((each for each in self.payments if each.reason == reason), self.rules)

    @property
    def feeds(self) -> list[tuple[Feed, ...]]:
        return [hand.feeds for hand in self.hands]

    @property
    def winner(self) -> int | None:
        return self.win.occasion.winner if self.win else None

    @property
    def outcome(self) -> DealOutcome | None:
        return DealOutcome(self.rules, self.winner, self.jing) if self.finished else None

    @property
    def following(self) -> MatchProgress | None:
        """How the next deal starts."""
        return self.setup.progress.after(outcome) if (outcome := self.outcome) else None

    @property
    def next_dealer(self) -> int | None:
        return following.dealer if (following := self.following) else None

    def legal(self, seat: int) -> tuple[Action, ...]:
        return self.waiting.get(seat, ())

    def check(self, seat: int, action: Action) -> None:
        """Raise IllegalActionError, with the reason, unless the seat may do this now."""
        if action not in self.legal(seat):
            raise explain_illegal(seat, action, self.legal(seat), self.bars.get(seat), finished=self.finished)

    def act(self, seat: int, action: Action) -> None:
        """Take one action, and play on until somebody must decide again."""
        if action not in self.waiting.get(seat, ()):
            self.check(seat, action)
        move = seat, action
        self.actions.append(move)
        del self.waiting[seat]
        match action.verb:
            case "discard":
                self.plays.append(move)
                self._discard(seat, action.tiles[0])
            case "kong" if not self.offer:
                self.plays.append(move)
                self._declare_kong(seat, action.tiles[0])
            case "win" if not self.offer:
                self._win(self.chances[seat].win)
            case "pass" | "chow" | "pung" | "kong" | "win":
                self.answers[seat] = action
                if self.offer and not self.waiting:
                    self._resolve(self.offer)

    def _draw(self, seat: int, way: Way) -> None:
        hand = self.hands[seat]
        self.live_tiles -= 1
        if way == "kong_draw":
            tile = self.setup.wall[self._front + self.live_tiles]
            self.bars.pop(seat, None)
        else:
            tile = self.setup.wall[self._front]
            self._front += 1
        self.chances = {}
        if hand.ready and hand.is_completed_by(tile, self.jing):
            self._judge(seat, tile, hand.way_of_draw(self.jing) if way == "self_draw" else way, None)
        hand.add(tile)
        hand.has_drawn = True
        hand.passed_worth = 0
        self.turn, self.drawn = seat, tile
        legal = hand.discard_actions()
        if self.live_tiles and way != "heavenly":
            legal += hand.kong_actions()
        self.waiting[seat] = (*legal, WIN) if self.chances else legal

    def _judge(self, seat: int, tile: Tile, way: Way, giver: int | None) -> None:
        hand = self.hands[seat]
        occasion = Occasion(way, seat, self.setup.dealer, giver)
        verdict = judge_win(hand.counts, hand.melds, tile, self.jing, occasion, self.rules, self._boost(hand))
        if isinstance(verdict, Win):
            unscaled = verdict.gain // scale("win", self.rules, self.setup.level)
            worth = unscaled + (self.rules.players - 1) * tile_points(tile, self.jing)
            if giver is None or worth > hand.passed_worth:
                self.bars.pop(seat, None)
                self.chances[seat] = Chance(verdict, worth)
            else:
                self.bars[seat] = "passed_win"
        elif verdict:
            self.bars[seat] = verdict

    def _boost(self, hand: Hand) -> Boost:
        return Boost(self.setup.level, Holding.of(hand.thrown, self.jing))

    def _discard(self, seat: int, tile: Tile) -> None:
        hand = self.hands[seat]
        hand.discard(tile)
        # Throwing the drawn tile leaves the hand as it was last judged.
        if tile != self.drawn:
            hand.end_turn(self.jing)
        played = len(self.plays)
        if played == self.rules.players and len({play for _, play in self.plays}) == 1:
            self.payments += dealer_penalty("follow", self.setup.dealer, self.rules)
        self._offer(Offer(seat, tile, "earthly") if played == 1 else _DISCARDS_ON_OFFER[seat][tile])

    def _offer(self, offer: Offer) -> None:
        giver, tile, way = offer.seat, offer.tile, offer.by
        self.drawn, self.offer = None, offer
        self.answers, self.chances, self.bars = {}, {}, {}
        may_meld = may_chow = way != "robbed_kong" and self.live_tiles > 0
        for seat in self._seats_after[giver]:
            hand = self.hands[seat]
            if not (may_chow or hand.ready or hand.counts[tile] > 1):
                continue
            legal = hand.meld_actions(tile, may_chow) if may_meld else ()
            may_chow = False
            if legal and (bar := meld_bar(tile, self.jing, self.rules)):
                legal, self.bars[seat] = (), bar
            if hand.ready and hand.is_completed_by(tile, self.jing):
                self._judge(seat, tile, way, giver)
                if seat in self.chances:
                    legal += (WIN,)
            if legal:
                self.waiting[seat] = (*legal, PASS)
        if not self.waiting:
            self._resolve(offer)

    def _resolve(self, offer: Offer) -> None:
        self.offer = None
        for seat in self.chances:
            self.hands[seat].passed_worth = self.chances[seat].worth
        if self.answers and (claim := best_claim(offer, self.answers)):
            self._claim(offer, *claim)
        elif offer.by == "robbed_kong":
            self._extend_pung(offer.seat, offer.tile)
        elif self.live_tiles:
            self._draw(self._seats_after[offer.seat][0], "self_draw")
        else:
            self.payments += kong_refunds(self.payments, self.rules)
            self.payments += dealer_penalty("draw", self.setup.dealer, self.rules)
            self._finish()

    def _claim(self, offer: Offer, seat: int, action: Action) -> None:
        giver, tile, _ = offer
        hand = self.hands[seat]
        self.hands[giver].give_up(offer)
        if tile_points(tile, self.jing):
            before = Holding.of(hand.owned(self.rules), self.jing).points
            hand.feeds += (Feed.of(giver, tile, self.jing, before, melded=action != WIN),)
        hand.add(tile)
        match action.verb:
            case "win":
                self._win(self.chances[seat].win)
            case "kong":
                self._lay(seat, action, giver)
                self._complete_kong(seat, tile, from_hand=False)
            case "chow" | "pung":
                self._lay(seat, action, giver)
                self._take_turn(seat, giver)
            case "discard" | "pass":
                raise AssertionError(f"{action} claims nothing")

    def _lay(self, seat: int, action: Action, giver: int) -> None:
        self.plays.append((seat, action))
        self.hands[seat].lay(action, giver)

    def _take_turn(self, seat: int, giver: int) -> None:
        hand = self.hands[seat]
        hand.passed_worth = 0
        skipped, *later = self._seats_after[giver]
        if later[:1] == [seat]:
            self.hands[skipped].passed_worth = 0
        self.turn, self.chances = seat, {}
        self.waiting[seat] = hand.discard_actions()

    def _declare_kong(self, seat: int, tile: Tile) -> None:
        hand = self.hands[seat]
        if hand.counts[tile] == 4:
            hand.lay(KONGS[tile])
            self._complete_kong(seat, tile, from_hand=True)
            return
        hand.remove(tile)
        if "robbed_kong" in open_ways(self.rules):
            self._offer(Offer(seat, tile, "robbed_kong"))
        else:
            self._extend_pung(seat, tile)

    def _extend_pung(self, seat: int, tile: Tile) -> None:
        self.hands[seat].extend_pung(tile)
        self._complete_kong(seat, tile, from_hand=False)

    def _complete_kong(self, seat: int, tile: Tile, *, from_hand: bool) -> None:
        kind = kong_kind(tile, self.jing, from_hand=from_hand, rules=self.rules)
        self.payments += kong_payments(seat, kind, self.rules, tile)
        for each in self.hands:
            each.passed_worth = 0
        self.hands[seat].end_turn(self.jing)
        self._draw(seat, "kong_draw")

    def _win(self, win: Win) -> None:
        seat = win.occasion.winner
        hand = self.hands[seat]
        holdings = [Holding.of(each.spoiling(self.rules), self.jing) for each in self.hands]
        if true_german_spoiler(holdings, seat, self.rules) is None:
            before = hand.counts.copy()
            before[win.tile] -= 1
            raised = judge_win(
                before, hand.melds, win.tile, self.jing, win.occasion, self.rules, self._boost(hand), true_german=True
            )
            assert isinstance(raised, Win)
            win = raised
        self.plays.append((seat, WIN))
        self.turn, self.win = seat, win
        self.payments += win.payments
        self._finish()

    def _finish(self) -> None:
        self.finished, self.chances = True, {}
        if self.rules.lower_jing != "off":
            self.open_lower = self.setup.lower
        self._settle_jing(at_once=False)

    def _settle_jing(self, *, at_once: bool) -> None:
        for count in jing_counts(self.rules):
            if count.paid_at_once == at_once:
                owned = self._dealt if count.on_dealt_hands else [hand.owned(self.rules) for hand in self.hands]
                for tally in count.tallies(count.tiles(self.setup), owned):
                    self.tallies.append(tally)
                    self.payments += jing_payments(tally, self.rules, self.feeds, self.setup.level)
