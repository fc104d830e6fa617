"""A finished deal that is known only by what was counted round the table, and whether those counts can be true."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from nanchang.game.described.position import MOST_MELDS
from nanchang.game.errors import IncompleteError, InputError
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import Holding
from nanchang.game.jing_payments import feeder_matters
from nanchang.game.payments import KongKind, kong_kinds
from nanchang.game.text import Text
from nanchang.game.tiles import COPIES, most_owned
from nanchang.game.wins import NO_BOOST, Boost, Way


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

    def seats_with_feeder(self, way: Way | None) -> list[int]:
        """The seats for which it matters who fed them. Before a 天胡, nobody has given a tile."""
        return [seat for seat, held in enumerate(self.upper) if way != "heavenly" and feeder_matters(held, self.rules)]

    def points_in_hand(self, winner: int) -> tuple[int, int]:
        """The least and the most of his jing points that he still holds. A thrown jing is his unless it was claimed."""
        owned = self.upper[winner]
        if not self.rules.discarded_jing_counts:
            return owned.points, owned.points
        least, most = [], []
        for role, thrown in enumerate(self.boost.thrown):
            claimable = sum(each[role] for each in self.upper) - owned[role]
            least.append(max(0, owned[role] - thrown))
            most.append(max(0, owned[role] - max(0, thrown - claimable)))
        return Holding(*least).points, Holding(*most).points

    def check_thrown(self, held: Holding) -> None:
        """The jing that the winner threw are other tiles than those that he is known to have `held`."""
        kinds = Text("正精", "main jing"), Text("副精", "second jing")
        for role, (kind, thrown) in enumerate(zip(kinds, self.boost.thrown, strict=True)):
            check_copies(kind, thrown + held[role], turned=role == 0)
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
        if sum(of_jing) > 1:
            raise InputError(
                "只有副精凑得齐四张，一局最多一个杠精", "only the second jing can make a kong, so one at most"
            )
        for seat, name in enumerate(self.names):
            if self.kongs_of(seat) > MOST_MELDS:
                raise InputError(f"一个人最多 4 个杠，{name}记多了", f"four kongs are the most, and {name} has more")
            if of_jing[seat] and self.upper[seat].second < COPIES:
                raise InputError(
                    f"杠精是 4 张副精，{name}的上精里也要记 4 张",
                    f"a kong of jing is 4 second jing, so enter 4 in the upper jing of {name}",
                )


def check_copies(kind: Text, owned: int, *, turned: bool) -> None:
    """`owned` is how many of one kind the whole table has."""
    if owned <= most_owned(turned=turned):
        return
    if turned:
        raise InputError(
            f"{kind.zh}记了 {owned} 张：翻开了一张，最多 3 张",
            f"{owned} of the {kind.en} are entered, but one is turned up, so 3 is the most",
        )
    raise InputError(
        f"{kind.zh}记了 {owned} 张：每种牌只有 4 张", f"{owned} of the {kind.en} are entered, but only 4 exist"
    )
