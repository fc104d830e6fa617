"""The friendly form of `replay`."""

from collections.abc import Iterator, Sequence

from rich.text import Text as Styled

from nanchang.cli.show.page import Line, Page, signed
from nanchang.formats.record import Record
from nanchang.game.deal import Deal
from nanchang.game.layout import lay_out
from nanchang.game.terms import verb_name


def show_deal(page: Page, number: int, record: Record, deal: Deal, *, moves: bool) -> None:
    page.console.rule(Styled(page.say(f"第 {number} 局", f"Deal {number}"), "bold"), align="left", style="dim")
    if deal.win:
        page.console.print(page.headline(deal.win))
    else:
        ending = page.term("draw") if deal.finished else page.say("这一局没打完", "Unfinished")
        page.console.print(ending, style="bold")
    hands = [(page.seat(seat, deal.setup.dealer), _hand(page, deal, seat)) for seat in deal.rules.seats]
    page.print_facts([*page.setting(deal.jing, deal.rules, deal.setup.level), *hands])
    if moves:
        headings = page.say("序号|座位|摸|动作", "Index|Seat|Drew|Action").split("|")
        page.print_table(headings, _moves(page, record), numbers=(0, 1))
    page.print_payments(deal.payments)
    page.print_points(deal.points, deal.setup.dealer)
    page.console.print()


def show_totals(page: Page, deals: int, points: Sequence[int], wins: Sequence[int]) -> None:
    title = page.say(f"{deals} 局合计", f"Totals of {deals} deal{'s' * (deals != 1)}")
    page.console.rule(Styled(title, "bold"), align="left", style="dim")
    rows = [(str(seat), str(wins[seat]), signed(gain)) for seat, gain in enumerate(points)]
    page.print_table(page.say("座位|胡|得分", "Seat|Wins|Points").split("|"), rows, numbers=(0, 1, 2), gap=False)


def _hand(page: Page, deal: Deal, seat: int) -> Styled:
    hand, win = deal.hands[seat], deal.win
    held = page.tiles(hand.tiles, deal.jing)
    if win and seat == deal.winner:
        before = hand.counts.copy()
        before[win.tile] -= 1
        held = page.sets(lay_out(before, deal.jing, win), deal.jing)
    return page.hand(held, hand.melds, deal.jing)


def _moves(page: Page, record: Record) -> Iterator[tuple[Line, ...]]:
    deal = Deal(record.setup)
    for index, (seat, action) in enumerate(record.actions):
        verb = page.say(*verb_name(action.verb))
        auto = Styled(page.say(" 代打", " auto") if index in record.auto else "", "dim")
        drawn = page.tiles([] if deal.drawn is None else [deal.drawn], deal.jing)
        yield str(index), str(seat), drawn, Styled.assemble(f"{verb} ", page.tiles(action.tiles, deal.jing), auto)
        deal.act(seat, action)
