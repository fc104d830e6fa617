"""Finished deals on a phone: a row for each, and a small one for each match, from which the figures are summed."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import Field, model_validator

from nanchang.app.base.json_model import Model
from nanchang.app.history.digest import Digest, Digests, digest
from nanchang.app.history.figures import (
    DealSums,
    Figures,
    OwnDeal,
    OwnResult,
    PastDeal,
    PastMatch,
    SeatResult,
    Showing,
)
from nanchang.app.history.messages import BestHand
from nanchang.app.table.room import Room
from nanchang.app.views.settlement import Player, Settlement
from nanchang.game.house_rules import MOST_PLAYERS
from nanchang.phone.copies import free_id, stem
from nanchang.phone.rows import Rows, readable
from nanchang.phone.soundness import CalendarTime, RowId, is_sound_result, is_sound_settlement, require

_BEST_WINS_TRIED = 5
_DIGESTS = "digest/"
"""These rows are derived, so no backup holds them."""
_DIGESTS_A_JOB = 250


class Played(SeatResult):
    deal: RowId
    number: int
    finished: CalendarTime


class DealRow(Model):
    id: RowId
    match: RowId
    """One of those that it belongs to: two continuations of a match share its first deals."""
    number: int
    finished: CalendarTime
    seat: int
    record: str
    settlement: Settlement

    @model_validator(mode="after")
    def _sound(self) -> Self:
        require(is_sound_settlement(self.settlement) and 0 <= self.seat < len(self.settlement.players))
        return self

    @property
    def played(self) -> Played:
        result = DealSums.of(self.settlement).at(self.seat)
        return Played(**dict(result), deal=self.id, number=self.number, finished=self.finished)


class MatchRow(Model):
    id: RowId
    players: Annotated[list[Player], Field(min_length=2, max_length=MOST_PLAYERS)]
    played: Annotated[list[Played], Field(min_length=1)]
    ended: bool = False

    @model_validator(mode="after")
    def _sound(self) -> Self:
        require(all(is_sound_result(each, len(self.players)) for each in self.played))
        return self

    @property
    def events(self) -> set[str]:
        """Its deals and its end, for ending early is one more way of going on."""
        return {each.deal for each in self.played} | ({f"end {self.played[-1].deal}"} if self.ended else set())

    def leads_to(self, other: "MatchRow") -> bool:
        # A stored row that has a deal's number twice is two continuations in one, and stands for neither.
        single = len({each.number for each in other.played}) == len(other.played)
        return self.events <= other.events if single else self.events == other.events


class PhoneHistory:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    def copies(self, match_id: str) -> list[MatchRow]:
        """The match itself first, and then its other continuations."""
        copies = self._rows.all_readable(MatchRow, f"match/{stem(match_id)}")
        return sorted(copies, key=lambda copy: copy.id != match_id)

    def keep(self, match: MatchRow, new_deals: Sequence[DealRow]) -> str:
        """The id under which it is kept: that of the copy which it continues, or else one of its own."""
        copies = self.copies(match.id)
        if (kept_as := next((copy.id for copy in copies if match.leads_to(copy)), None)) is None:
            behind = next((copy.id for copy in copies if copy.leads_to(match)), None)
            kept_as = behind or free_id(match.id, [copy.id for copy in copies])
            self._rows.put(f"match/{kept_as}", match.model_copy(update={"id": kept_as}))
        for deal in new_deals:
            self._rows.put(f"deal/{deal.id}", deal.model_copy(update={"match": kept_as}))
        return kept_as

    def follow(self, room: Room, new_deal: DealRow | None = None) -> str | None:
        """Keep a table's match as far as it has come, and give its id here. With no deal, note it as given up."""
        if not (room.match and room.results):
            self._rows.changes[f"given-up/{room.match}"] = ""
            return None
        copies, new_deals = self.copies(room.match), [new_deal] if new_deal else []
        known = {each.deal: each for copy in copies for each in copy.played}
        known |= {deal.id: deal.played for deal in new_deals}
        if not (played := [known[result.id] for result in room.results if result.id in known]):
            return None
        players = new_deal.settlement.players if new_deal else copies[0].players
        ended = room.phase == "over" and room.results[-1].id in known
        return self.keep(MatchRow(id=room.match, players=players, played=played, ended=ended), new_deals)

    def was_given_up(self, match_id: str) -> bool:
        """Whether it ended here before any deal had finished, and so is in no history."""
        return bool(self._rows.under(f"given-up/{stem(match_id)}"))

    def figures(self, player: str) -> Figures:
        played, showing = self._all_played(), Showing()
        for each in played:
            showing.add(each)
        return Figures(deals=len(played), **vars(showing))

    def best_win(self, player: str) -> BestHand | None:
        wins = [each for each in self._all_played() if each.win_gain > 0]
        for best in sorted(wins, key=lambda each: (-each.win_gain, -each.finished))[:_BEST_WINS_TRIED]:
            if (deal := readable(DealRow, self._rows.get(f"deal/{best.deal}"))) and deal.settlement.win:
                return BestHand(deal=deal.id, settlement=deal.settlement, finished=deal.finished)
        return None

    def past_matches(self, player: str, skip: int, most: int) -> list[PastMatch]:
        latest_first = sorted(self._matches(), key=lambda match: -match.played[-1].finished)
        return [
            PastMatch(
                id=match.id,
                finished=match.played[-1].finished,
                deals=len(match.played),
                points=sum(each.points for each in match.played),
                seat=match.played[-1].seat,
                players=match.players,
            )
            for match in latest_first[skip : skip + most]
        ]

    def latest_deals(self, player: str, most: int) -> list[OwnDeal]:
        played = sorted(self._all_played(), key=lambda each: -each.finished)
        return [OwnDeal(id=each.deal, seat=each.seat, finished=each.finished) for each in played[:most]]

    def own_results(self, player: str) -> list[OwnResult]:
        return [OwnResult(match_id, each.finished, each) for match_id, each in self._with_matches()]

    def digests(self, player: str) -> Digests:
        """Each is made once and kept, a batch at a time, since all the deals together would not fit in memory."""
        self._rows.need("match/", _DIGESTS)
        matches = [[each.deal for each in match.played] for match in self._matches()]
        known = {each.deal: each for each in self._rows.all_readable(Digest, _DIGESTS)}
        lacking = list({deal: None for match in matches for deal in match if deal not in known})
        made = 0
        # A deal that cannot be read is tried again each time, and so must not use up the batch.
        while lacking and made < _DIGESTS_A_JOB:
            batch, lacking = lacking[:_DIGESTS_A_JOB], lacking[_DIGESTS_A_JOB:]
            self._rows.need(*(f"deal/{each}" for each in batch))
            for deal_id in batch:
                if row := readable(DealRow, self._rows.get(f"deal/{deal_id}")):
                    known[deal_id] = digest(deal_id, row.finished, row.seat, row.settlement, row.record)
                    self._rows.put(_DIGESTS + deal_id, known[deal_id])
                    made += 1
        return Digests([[known[deal] for deal in match if deal in known] for match in matches], complete=not lacking)

    def match_deals(self, match_id: str) -> list[PastDeal]:
        return [PastDeal(deal.id, deal.settlement, deal.finished) for deal in self._deals(match_id)]

    def match_records(self, match_id: str) -> list[str]:
        return [deal.record for deal in self._deals(match_id)]

    def seats_in_match(self, player: str, match_id: str) -> dict[str, int]:
        match = self._match(match_id)
        return {each.deal: each.seat for each in match.played} if match else {}

    def find_deal(self, deal_id: str) -> tuple[str, str] | None:
        if self._rows.get(key := f"deal/{deal_id}") is None:
            return None
        deal = self._rows.intact(DealRow, key)
        return deal.record, deal.match

    def _matches(self) -> list[MatchRow]:
        rows = self._rows.under("match/").items()
        return [match for key, text in rows if (match := readable(MatchRow, text)) and key == f"match/{match.id}"]

    def _with_matches(self) -> list[tuple[str, Played]]:
        """Each deal and its match's id. One that two continuations share was played once."""
        return list({each.deal: (match.id, each) for match in self._matches() for each in match.played}.values())

    def _all_played(self) -> list[Played]:
        return [each for _, each in self._with_matches()]

    def _match(self, match_id: str) -> MatchRow | None:
        return readable(MatchRow, self._rows.get(f"match/{match_id}"))

    def _deals(self, match_id: str) -> list[DealRow]:
        if (match := self._match(match_id)) is None:
            return []
        keys = [f"deal/{each.deal}" for each in match.played]
        self._rows.need(*keys)
        deals = (readable(DealRow, self._rows.get(key)) for key in keys)
        return [deal for deal in deals if deal and len(deal.settlement.players) == len(match.players)]
