"""Finished deals on a phone: a row for each, and a small one for each match, from which the figures are summed."""

from nanchang.app.history import Figures, OwnDeal, PastDeal, PastMatch, SeatResult, seat_result
from nanchang.app.json_model import Model
from nanchang.app.refusals import GarbledError
from nanchang.app.settlement import Player, Settlement
from nanchang.phone.rows import Rows, readable


class DealRow(Model):
    id: str
    match: str
    number: int
    finished: float
    seat: int
    record: str
    settlement: Settlement


class Played(SeatResult):
    deal: str
    number: int
    finished: float


class MatchRow(Model):
    id: str
    players: list[Player]
    played: list[Played]


class PhoneHistory:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    def keep(self, deal: DealRow) -> bool:
        """False if it is kept already."""
        played = self._played(deal.match)
        if any(each.deal == deal.id for each in played):
            return False
        result = seat_result(deal.settlement, deal.seat)
        played.append(Played(**dict(result), deal=deal.id, number=deal.number, finished=deal.finished))
        played.sort(key=lambda each: (each.number, each.finished))
        self._rows.put(f"match/{deal.match}", MatchRow(id=deal.match, players=deal.settlement.players, played=played))
        self._rows.put(f"deal/{deal.id}", deal)
        return True

    def figures(self, player: str) -> Figures:
        played = [each for match in self._matches() for each in match.played]
        return Figures(
            deals=len(played),
            points=sum(each.points for each in played),
            jing_points=sum(each.jing_points for each in played),
            wins=sum(each.win_gain > 0 for each in played),
            self_draws=sum(each.self_drawn for each in played),
            wins_given=sum(each.gave_win for each in played),
        )

    def best_win(self, player: str) -> PastDeal | None:
        wins = [each for match in self._matches() for each in match.played if each.win_gain > 0]
        best = max(wins, key=lambda each: (each.win_gain, each.finished), default=None)
        deal = best and readable(DealRow, self._rows.get(f"deal/{best.deal}"))
        return PastDeal(deal.id, deal.settlement, deal.finished) if deal else None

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
        played = sorted((each for match in self._matches() for each in match.played), key=lambda each: -each.finished)
        return [OwnDeal(id=each.deal, seat=each.seat, finished=each.finished) for each in played[:most]]

    def match_deals(self, match_id: str) -> list[PastDeal]:
        return [PastDeal(deal.id, deal.settlement, deal.finished) for deal in self._deals(match_id)]

    def match_records(self, match_id: str) -> list[str]:
        return [deal.record for deal in self._deals(match_id)]

    def seats_in_match(self, player: str, match_id: str) -> dict[str, int]:
        return {each.deal: each.seat for each in self._played(match_id)}

    def find_deal(self, deal_id: str) -> tuple[str, str] | None:
        if (text := self._rows.get(f"deal/{deal_id}")) is None:
            return None
        if (deal := readable(DealRow, text)) is None:
            raise GarbledError
        return deal.record, deal.match

    def _matches(self) -> list[MatchRow]:
        return self._rows.all_readable(MatchRow, "match/")

    def _played(self, match_id: str) -> list[Played]:
        match = readable(MatchRow, self._rows.get(f"match/{match_id}"))
        return match.played if match else []

    def _deals(self, match_id: str) -> list[DealRow]:
        keys = [f"deal/{each.deal}" for each in self._played(match_id)]
        self._rows.need(*keys)
        return [deal for key in keys if (deal := readable(DealRow, self._rows.get(key)))]
