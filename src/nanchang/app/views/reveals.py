"""The counts of jing that stay secret until a deal ends, as the table then shows them one by one."""

from nanchang.app.views.messages import Reveal, RevealedCount
from nanchang.app.views.settlement import jing_pair
from nanchang.game.deal import Deal
from nanchang.game.jing import UPPER, JingCount, jing_counts
from nanchang.game.jing_payments import jing_payments
from nanchang.game.payments import net_points


def _reveal(count: JingCount, deal: Deal) -> Reveal:
    return Reveal(
        title=count.title,
        turned=count.turned_up,
        on_dealt_hands=count.on_dealt_hands,
        counts=[
            RevealedCount(
                tiles=jing_pair(tally.jing),
                holdings=list(tally.holdings),
                points=net_points(jing_payments(tally, deal.rules), deal.rules),
            )
            for tally in deal.tallies
            if tally.reason == count.reason
        ],
    )


def reveals(deal: Deal) -> list[Reveal]:
    if not deal.finished:
        return []
    secret = (count for count in jing_counts(deal.rules) if count is not UPPER and not count.paid_at_once)
    return [reveal for count in secret if (reveal := _reveal(count, deal)).counts]
