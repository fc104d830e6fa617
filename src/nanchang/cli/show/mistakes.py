"""The friendly form of `review`."""

from collections.abc import Mapping, Sequence

from rich.text import Text as Styled

from nanchang.bots.coach.words import move_name
from nanchang.bots.review import Mistake
from nanchang.cli.show.page import Line, Page
from nanchang.formats.record import Record
from nanchang.game.view import seat_view


def show_mistakes(page: Page, number: int, record: Record, mistakes: Mapping[int, Sequence[Mistake]]) -> None:
    setup = record.setup
    page.console.rule(Styled(page.say(f"第 {number} 局", f"Deal {number}"), "bold"), align="left", style="dim")
    page.print_facts(page.setting(setup.jing, setup.rules))
    for seat, found in mistakes.items():
        who = page.seat(seat, setup.dealer).capitalize()
        if not found:
            page.tell(f"\n{who}：没有明显失误", f"\n{who}: no clear mistake")
        for mistake in found:
            index, cost = mistake.index, f"{mistake.cost:.1f}"
            page.tell(
                f"\n{who}，动作 {index}：约亏 {cost} 分", f"\n{who}, action {index}: cost about {cost} points", "bold"
            )
            page.print_facts(_facts(page, record, seat, mistake))
    page.console.print()


def _facts(page: Page, record: Record, seat: int, mistake: Mistake) -> list[tuple[str, Line]]:
    deal = Record(record.setup, record.actions[: mistake.index]).replay()
    hand = deal.hands[seat]
    held = page.hand(page.tiles(hand.tiles, deal.jing), hand.melds, deal.jing)
    facts: list[tuple[str, Line]] = [(page.say("手牌", "Hand"), held)]
    if deal.offer:
        facts.append((page.say("别家的牌", "On offer"), page.tiles([deal.offer.tile], deal.jing)))
    played = move_name(seat_view(deal, seat), mistake.played.action).say(page.language)
    return [
        *facts,
        (page.say("实战", "Played"), played),
        (page.say("原因", "Why"), mistake.best.reason.say(page.language)),
    ]
