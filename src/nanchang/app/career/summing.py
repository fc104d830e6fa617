"""From deals to a career, and from the careers of two places to what the player sees."""

from collections.abc import Iterable, Sequence
from datetime import date
from itertools import takewhile

from nanchang.app.career.form import form_guide, showing_in
from nanchang.app.career.messages import FORM_DEALS, Career, CareerView, Keepsake, Niche
from nanchang.app.career.rank import rank_of
from nanchang.app.history.digest import PRIZES, Digest, Digests, Prize
from nanchang.app.road.stars import goals_met
from nanchang.app.road.stops import find_stop, stops, weekly_stop
from nanchang.bots.neighbours.cast import NEIGHBOUR_IDS


def _niche(count: int, hands: Iterable[Keepsake]) -> Niche | None:
    if not (in_order := sorted(hands, key=lambda hand: hand.finished)):
        return None
    return Niche(count=count, first=in_order[0], best=max(in_order, key=lambda hand: hand.gain))


def _niche_for(prize: Prize, deals: Iterable[Digest]) -> Niche | None:
    own = [deal for deal in deals if prize in deal.prizes]
    return _niche(len(own), (Keepsake(deal=deal.deal, finished=deal.finished, gain=deal.prizes[prize]) for deal in own))


def _stars(matches: Iterable[Sequence[Digest]]) -> dict[str, list[int]]:
    stars: dict[str, set[int]] = {}
    for match in matches:
        if match and match[0].stop and (stop := find_stop(match[0].stop)):
            stars.setdefault(stop.id, set()).update(goal for goal, met in enumerate(goals_met(stop, match)) if met)
    return {stop_id: sorted(goals) for stop_id, goals in stars.items()}


def career_of(digests: Digests) -> Career:
    deals = list({deal.deal: deal for match in digests.matches for deal in match}.values())
    opponents = {bot for deal in deals for bot in deal.bots}
    showings = [(deal.finished, showing) for deal in deals if (showing := showing_in(deal)) is not None]
    return Career(
        wins=sum(deal.won for deal in deals),
        shelf={prize: niche for prize in PRIZES if (niche := _niche_for(prize, deals))},
        stars=_stars(digests.matches),
        met=[each for each in NEIGHBOUR_IDS if each in opponents],
        showings=[(finished, round(showing, 2)) for finished, showing in sorted(showings)[-FORM_DEALS:]],
        complete=digests.complete,
    )


def _joined_niche(prize: Prize, parts: Sequence[Career]) -> Niche | None:
    niches = [part.shelf[prize] for part in parts if prize in part.shelf]
    return _niche(sum(each.count for each in niches), (hand for each in niches for hand in (each.first, each.best)))


def view_of(parts: Sequence[Career], day: date) -> CareerView:
    road = [stop.id for stop in stops()]
    shown = [*road, weekly_stop(day).id]
    stars = {each: sorted({goal for part in parts for goal in part.stars.get(each, ())}) for each in shown}
    cleared = {each for part in parts for each, goals in part.stars.items() if 0 in goals}
    latest = sorted(showing for part in parts for showing in part.showings)[-FORM_DEALS:]
    return CareerView(
        rank=rank_of(sum(part.wins for part in parts)),
        form=form_guide([showing for _, showing in latest]),
        shelf={prize: _joined_niche(prize, parts) for prize in PRIZES},
        stars=stars,
        road_stars=sum(len(stars[each]) for each in road),
        cleared=len(list(takewhile(cleared.__contains__, road))),
        weeks_cleared=len(cleared.difference(road)),
        met=[each for each in NEIGHBOUR_IDS if any(each in part.met for part in parts)],
    )
