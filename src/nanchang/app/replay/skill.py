"""A person's play apart from his luck: his own decisions, each against the master's with the same tiles."""

from nanchang.app.history.figures import OwnDeal
from nanchang.app.replay.messages import Assessment, Slip
from nanchang.bots.review import judge
from nanchang.formats.record import Record
from nanchang.formats.record_link import pack_record
from nanchang.game.payments import scale

SLIPS_A_DEAL = 2


def assess(deal: OwnDeal, record: Record | None) -> Assessment:
    """A move made after a hint shows nothing of his skill. A deal with no record that replays has no decisions."""
    judged = judge(record, deal.seat) if record else ()
    decisions = [each for each in judged if each.own and not each.hinted and len(each.verdict.options) > 1]
    unit = scale("win", record.setup.rules, record.setup.level) if record else 1
    slips = sorted((each for each in decisions if each.is_mistake), key=lambda each: -each.cost)
    return Assessment(
        id=deal.id,
        finished=deal.finished,
        decisions=len(decisions),
        agreed=len(decisions) - len(slips),
        given_up=round(sum(each.cost for each in decisions) / unit, 2),
        slips=[Slip(move=each.move, cost=round(each.cost / unit, 1)) for each in slips[:SLIPS_A_DEAL]],
        packed=pack_record(record) if record and slips else None,
    )
