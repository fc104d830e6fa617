"""What a score pad adds to a circle's standings."""

from collections.abc import Sequence

from nanchang.app.card.results import pad_hands
from nanchang.app.circle.periods import on_day
from nanchang.app.circle.roster import Circle
from nanchang.app.circle.tally import DealFigures, Entrant, TalliedMatch
from nanchang.app.history.figures import DealSums
from nanchang.app.pad.sheet import Pad, PadDeal
from nanchang.app.pad.store import Pads
from nanchang.app.views.settlement import Player
from nanchang.game.errors import InputError


def _figures(deal: PadDeal) -> DealFigures:
    return DealFigures(deal.people, adjustment=bool(deal.entry.adjustment), **DealSums.of(deal.reckoning)._asdict())


def read_changes(match: TalliedMatch, pad: Pad, pads: Pads) -> None:
    """Every table may be waiting meanwhile, so only the deals that have changed are read."""
    deals = pads.deals(pad.id, match.version)
    known = match.figures | {deal.id: _figures(deal) for deal in deals.changed}
    match.version, match.figures = pad.version, {deal_id: known[deal_id] for deal_id in deals.order}


def count_pad(match: TalliedMatch, circle: Circle, pad: Pad, pads: Pads) -> None:
    """Summed afresh, so that a correction counts."""
    read_changes(match, pad, pads)
    cover, players = pad.cover, [Player(name=name) for name in pad.cover.names]
    match.title, match.played, match.deals = cover.title, cover.played, cover.deals
    match.at = on_day(cover.started, cover.played, circle.charter.zone)
    members = _members(match, circle, players)
    match.entrants = [Entrant(shown=player, member=member) for player, member in zip(players, members, strict=True)]
    for each in match.figures.values():
        for seat, person in enumerate(each.people):
            match.entrants[person].deals += not each.adjustment
            match.entrants[person].showing.add(each.result.at(seat))
    for person, deal_id in _best_deals(match).items():
        if deal := pads.find_deal(pad.id, deal_id):
            match.entrants[person].best = next(pad_hands([deal], players), None)


def _best_deals(match: TalliedMatch) -> dict[int, str]:
    """By person. Of equals, the latest."""
    rising = sorted(match.figures.items(), key=lambda pair: pair[1].gain)
    return {each.people[each.winner]: deal_id for deal_id, each in rising if each.winner is not None}


def _members(match: TalliedMatch, circle: Circle, players: Sequence[Player]) -> list[int | None]:
    """Once a person has played, a new name is still his. Any other new name that is a member's is matched to him."""
    before = dict(enumerate(match.entrants))
    members = [
        each.member if (each := before.get(person)) and (each.deals or each.shown == player) else None
        for person, player in enumerate(players)
    ]
    for person, player in enumerate(players):
        is_new = person not in before or before[person].shown.name != player.name
        if is_new and (namesake := circle.named(player.name)) and namesake.number not in members:
            members[person] = namesake.number
    return members


def match_names(match: TalliedMatch, circle: Circle, members: Sequence[int | None]) -> None:
    if len(members) != len(match.entrants):
        raise InputError("记分本的人刚变过，请再对一次", "the pad's people have just changed; match them again")
    for entrant, number in zip(match.entrants, members, strict=True):
        if number is not None and not (person := circle.person(number)).was_admitted:
            raise InputError(f"{person.name} 还没有进圈", f"{person.name} has not joined yet")
        if number is not None and members.count(number) > 1:
            raise InputError(f"有两个名字都对到了 {person.name}", f"two names are matched to {person.name}")
        entrant.member = number
