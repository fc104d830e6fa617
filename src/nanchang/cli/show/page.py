"""What every friendly form is made of: tiles, seats, patterns and payments."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text as Styled

from nanchang.game.actions import Meld
from nanchang.game.arithmetic import arithmetic
from nanchang.game.house_rules import HouseRules, differences
from nanchang.game.layout import Placed
from nanchang.game.payments import Payment
from nanchang.game.terms import TERMS, display_tiles
from nanchang.game.text import Language, Text
from nanchang.game.tiles import NEXT, Tile
from nanchang.game.wins import Win

_SUIT_STYLES = ("red", "blue", "green", "none")
Line = str | Styled


class Page:
    """Standard output, in one language. Tiles that were `typed` in Chinese come back in Chinese."""

    def __init__(self, language: Language, typed: str = "") -> None:
        self.language = language
        self._tile_language: Language = "zh" if re.search("[\u4e00-\u9fff]", typed) else language
        self.console = Console(markup=False, highlight=False, emoji=False)

    def say(self, zh: str, en: str) -> str:
        return Text(zh, en).say(self.language)

    def tell(self, zh: str, en: str, style: str = "") -> None:
        """Print a sentence. The terminal wraps it, so that an address in it can be copied whole."""
        self.console.print(self.say(zh, en), style=style, soft_wrap=True)

    def term(self, name: str) -> str:
        return TERMS[name].say(self.language)

    def name(self, tile: Tile) -> str:
        return display_tiles([tile], self._tile_language)

    def tiles(self, tiles: Iterable[Tile], jing: Tile) -> Styled:
        """Jing carry a star, so that nothing is told by colour alone."""
        return Styled(" ").join(
            Styled(f"{self.name(tile)}*", "bold magenta")
            if tile in (jing, NEXT[jing])
            else Styled(self.name(tile), _SUIT_STYLES[tile // 9])
            for tile in tiles
        )

    def hand(self, concealed: Styled, melds: Iterable[Meld], jing: Tile) -> Styled:
        return Styled.assemble(
            concealed, *(Styled.assemble("  [", self.tiles(meld.tiles, jing), "]") for meld in melds)
        )

    def sets(self, groups: Iterable[Iterable[Placed]], jing: Tile) -> Styled:
        """A winning hand, with what each wild stands for."""

        def placed(tile: Tile, stands_for: Tile) -> Styled:
            return self.tiles([tile], jing) + (f"={self.name(stands_for)}" if stands_for != tile else "")

        return Styled(" | ").join(Styled(" ").join(placed(*each) for each in group) for group in groups)

    def seat(self, seat: int, dealer: int | None) -> str:
        return self.say(f"{seat}号", f"seat {seat}") + self.say("(庄)", " (dealer)") * (seat == dealer)

    def pattern(self, win: Win) -> str:
        return " · ".join(map(self.term, win.patterns))

    def headline(self, win: Win) -> Styled:
        way, winner, dealer, giver = win.occasion
        who, tile = self.seat(winner, dealer), self.name(win.tile)
        line = self.say(f"{who} 胡 {tile}", f"{who.capitalize()} wins on {tile}")
        if giver is not None:
            line += self.say(f"（{self.seat(giver, dealer)}的牌）", f" from {self.seat(giver, dealer)}")
        return Styled(f"{line}{self.say('：', ': ')}{self.pattern(win)} · {self.term(way)}", "bold")

    def setting(self, jing: Tile, rules: HouseRules, level: int = 1) -> list[tuple[str, Line]]:
        """The jing, any house rule that is not at its default, and the level of 爬楼."""
        facts: list[tuple[str, Line]] = [(self.say("精", "Jing"), self.tiles([jing, NEXT[jing]], jing))]
        if changed := differences(rules):
            listed = ", ".join(f"{name}={value}".lower() for name, value in changed.items())
            facts.append((self.say("规则", "Rules"), listed))
        if rules.ladder != "off":
            facts.append((self.term("level"), str(level)))
        return facts

    def print_facts(self, facts: Iterable[tuple[str, Line]]) -> None:
        grid = Table.grid(padding=(0, 2))
        grid.add_column(style="dim", no_wrap=True)
        grid.add_column(overflow="fold")
        for fact in facts:
            grid.add_row(*fact)
        self.console.print(grid)

    def print_table(
        self, headings: Sequence[str], rows: Iterable[Sequence[Line]], numbers: Sequence[int] = (), *, gap: bool = True
    ) -> None:
        """`numbers` lists the columns that are aligned right."""
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        for column, heading in enumerate(headings):
            table.add_column(heading, justify="right" if column in numbers else "left", overflow="fold")
        for row in rows:
            table.add_row(*row)
        if gap:
            self.console.print()
        self.console.print(table)

    def print_payments(self, payments: Iterable[Payment]) -> None:
        """Seats that pay the same for the same reason share a row."""
        rows = []
        for shared, lines in groupby(payments, key=lambda payment: payment._replace(payer=0)):
            reason = self.term(shared.reason) + ("" if shared.tile is None else f" {self.name(shared.tile)}")
            payers = ",".join(map(str, sorted(line.payer for line in lines)))
            rows.append(
                (reason, f"{payers} → {shared.payee}", str(shared.amount), arithmetic(shared.factors, self.language))
            )
        headings = self.say("名目|座位|各付|算法", "For|Seats|Each|Arithmetic").split("|")
        if rows:
            self.print_table(headings, rows, numbers=(1, 2))

    def print_points(self, points: Sequence[int], dealer: int | None) -> None:
        gains = (Styled.assemble(f"{self.seat(seat, dealer)} ", signed(gain)) for seat, gain in enumerate(points))
        self.console.print()
        self.console.print(Styled("   ").join(gains))


def signed(points: int) -> Styled:
    return Styled(f"{points:+}", "bold green" if points > 0 else "bold red") if points else Styled("0", "bold")
