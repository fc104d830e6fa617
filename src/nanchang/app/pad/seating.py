"""Who sits where at a pad's table. Points stay with the person, so a name that the pad knows always means him."""

from collections.abc import Collection, Sequence

from nanchang.app.base.names import likeness
from nanchang.app.pad.entry import MOST_PEOPLE
from nanchang.app.pad.sheet import Cover, DealStart
from nanchang.game.errors import InputError
from nanchang.game.house_rules import HouseRules, RuleValue


def new_cover(started: float, names: list[str], rules: dict[str, RuleValue]) -> Cover:
    _check_count(names, rules)
    return Cover(started=started, names=names, seating=list(range(len(names))), rules=rules, totals=[0] * len(names))


def reseated(cover: Cover, names: list[str], rules: dict[str, RuleValue], newcomers: Collection[int]) -> Cover:
    """By seat. A new name is a new person in the seats of `newcomers`, and elsewhere renames whoever sat there."""
    _check_count(names, rules)
    if not cover.deals and not cover.adjustments and (newcomers or len(names) != len(cover.seating)):
        return _afresh(cover, names, rules)
    cover = cover.model_copy(deep=True, update={"rules": rules})
    looks, before = list(map(likeness, cover.names)), dict(enumerate(cover.seating))
    known = {seat: looks.index(likeness(name)) for seat, name in enumerate(names) if likeness(name) in looks}
    cover.seating = []
    for seat, name in enumerate(names):
        renamed = seat in before and seat not in newcomers and before[seat] not in known.values()
        person = known.get(seat, before[seat] if renamed else len(cover.names))
        if person == len(cover.names):
            cover.names.append(name)
            cover.totals.append(0)
        cover.names[person] = name
        cover.seating.append(person)
    if len(cover.names) > MOST_PEOPLE:
        raise InputError(
            f"一本最多记 {MOST_PEOPLE} 个人，请新开一本", f"a pad holds {MOST_PEOPLE} people; start a new one"
        )
    if cover.chosen_start:
        cover.chosen_start.dealer = seat_after_move(cover.chosen_start.dealer, list(before.values()), cover.seating)
    return cover


def _afresh(cover: Cover, names: list[str], rules: dict[str, RuleValue]) -> Cover:
    """Nobody has played yet, so nobody who leaves is remembered. A dealer that was set by hand stays."""
    fresh = new_cover(cover.started, names, rules).model_copy(update={"title": cover.title, "played": cover.played})
    if start := cover.chosen_start:
        before, after = ([likeness(name) for name in each] for each in (cover.names_of(cover.seating), names))
        fresh.chosen_start = DealStart(dealer=seat_after_move(start.dealer, before, after), level=start.level)
    return fresh


def seat_after_move(seat: int, before: Sequence[object], after: Sequence[object]) -> int:
    """Where the deal goes: with its person, or if he has left, to whoever has his seat."""
    return after.index(before[seat]) if before[seat] in after else seat % len(after)


def _check_count(names: Sequence[str], rules: dict[str, RuleValue]) -> None:
    if len(names) != (players := HouseRules.from_dict(rules).players):
        raise InputError(f"{players} 个人打，要有 {players} 个名字", f"{players} play, so {players} names are needed")
