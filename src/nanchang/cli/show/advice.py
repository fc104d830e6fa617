"""The friendly form of `advise`."""

from collections.abc import Sequence

from nanchang.bots.coach.advice import Advice
from nanchang.bots.coach.words import move_name, percent
from nanchang.cli.show.page import Page
from nanchang.game.described.real_table import Told


def show_advice(page: Page, told: Told, advice: Sequence[Advice]) -> None:
    view, language, best = told.view, page.language, advice[0]
    page.print_facts(
        [
            (page.say("手牌", "Hand"), page.hand(page.tiles(view.tiles, view.jing), view.melds[view.seat], view.jing)),
            *page.setting(view.jing, view.rules),
            (page.say("假设", "Assumed"), page.say("；", "; ").join(each.say(language) for each in told.assumed)),
        ]
    )
    page.tell(f"\n{best.reason.zh}", f"\n{best.reason.en}", "bold")
    rows = [
        (
            move_name(view, each.action).say(language),
            f"{percent(each.win)}%",
            f"{each.pays:.0f}",
            f"{each.risk:.1%}" if each.risk else "",
            f"{round(best.value, 1) - round(each.value, 1):.1f}" if each is not best else "",
        )
        for each in advice
    ]
    headings = page.say("打法|胡牌机会|胡了几分|放炮风险|亏几分", "Move|Wins|Pays|Risk|Costs").split("|")
    page.print_table(headings, rows, numbers=(1, 2, 3, 4))
