"""A finished deal that is known only by what was counted round the table, and whether those counts can be true."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from nanchang.game.described.position import MOST_MELDS
from nanchang.game.errors import IncompleteError, InputError
from nanchang.game.feeding import deciding_feeds, feeder_matters
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import Holding
from nanchang.game.payments import KongKind, kong_kinds
from nanchang.game.terms import COUNTS
from nanchang.game.text import Text
from nanchang.game.tiles import COPIES
from nanchang.game.wall import most_owned
from nanchang.game.wins import NO_BOOST, ON_ANOTHERS_TILE, Boost, Way

JING_KINDS = Text("正精", "main jing"), Text("副精", "second jing")
"""In the order of a `Holding`."""


class CountedTable(NamedTuple):
    """Each sequence is by seat. The names are for the errors."""

    rules: HouseRules
    names: Sequence[str]
    upper: Sequence[Holding]
    kongs: Mapping[KongKind, Sequence[int]]
    followed: bool
    """Whether there was a 抄庄."""
    boost: Boost = NO_BOOST

    def kongs_of(self, seat: int) -> int:
        return sum(counts[seat] for counts in self.kongs.values())

    def seats_with_feeder(self, way: Way | None, winner: int | None) -> list[int]:
        """The seats for which it matters who fed them."""
        # Before a 天胡, nobody has given a tile.
        melded = self.rules.jing_claims and way != "heavenly"
        won_on = way in ON_ANOTHERS_TILE and deciding_feeds(self.rules) != "first_meld"
        fed = (seat for seat in self.rules.seats if melded or (won_on and seat == winner))
        return [seat for seat in fed if feeder_matters(self.upper[seat], self.rules)]

    def points_in_hand(self, winner: int) -> tuple[int, int]:
        """The least and the most of his jing points that he still holds. A thrown jing is his unless it was claimed."""
        owned = self.upper[winner]
        if not self.rules.discarded_jing_counts:
            return owned.points, owned.points
        least, most = [], []
        for role, thrown in enumerate(self.boost.thrown):
            claimable = sum(each[role] for each in self.upper) - owned[role] if self.rules.jing_claims else 0
            least.append(max(0, owned[role] - thrown))
            most.append(max(0, owned[role] - max(0, thrown - claimable)))
        return Holding(*least).points, Holding(*most).points

    def check_thrown(self, held: Holding) -> None:
        """The jing that the winner threw are other tiles than those that he is known to have `held`."""
        for role, (kind, thrown) in enumerate(zip(JING_KINDS, self.boost.thrown, strict=True)):
            check_copies(kind, thrown + held[role], self.rules, turned=int(role == 0))
            if self.rules.discarded_jing_counts and sum(each[role] for each in self.upper) < thrown + held[role]:
                raise IncompleteError(
                    f"飘的{kind.zh}也算上精，请记上", f"a thrown {kind.en} still counts: enter it in the upper jing too"
                )

    def check_kongs(self) -> None:
        of_jing = self.kongs.get("jing_kong", [0] * len(self.names))
        if any(of_jing) and "jing_kong" not in kong_kinds(self.rules):
            raise InputError(
                "本桌不算杠精，请记成明杠或暗杠", "here a kong of jing counts as any other; enter it as one"
            )
        only_second = most_owned(self.rules, turned=1) < COPIES
        if only_second and sum(of_jing) > 1:
            raise InputError(
                "只有副精凑得齐四张，一局最多一个杠精", "only the second jing can make a kong, so one at most"
            )
        for seat, name in enumerate(self.names):
            if self.kongs_of(seat) > MOST_MELDS:
                raise InputError(f"一个人最多 4 个杠，{name}记多了", f"four kongs are the most, and {name} has more")
            if of_jing[seat] > self.upper[seat].count(COPIES):
                kind = JING_KINDS[1] if only_second else Text("一样的精", "jing alike")
                raise InputError(
                    f"杠精是 4 张{kind.zh}，{name}的上精里也要记 4 张",
                    f"a kong of jing is 4 {kind.en}, so enter 4 in the upper jing of {name}",
                )


def check_copies(kind: Text, owned: int, rules: HouseRules, *, turned: int = 0) -> None:
    """`owned` is how many of one kind the whole table has, and `turned` how many of it were turned up."""
    if owned <= (most := most_owned(rules, turned=turned)):
        return
    if most < COPIES:
        (zh, en), verb = COUNTS[turned], "is" if turned == 1 else "are"
        raise InputError(
            f"{kind.zh}记了 {owned} 张：翻开了{zh}张，最多 {most} 张",
            f"{owned} of the {kind.en} are entered, but {en} {verb} turned up, so {most} is the most",
        )
    raise InputError(
        f"{kind.zh}记了 {owned} 张：每种牌只有 4 张", f"{owned} of the {kind.en} are entered, but only 4 exist"
    )
