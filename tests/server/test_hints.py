from random import Random

from tests.server.clients import dealer_of, gather, play


def test_against_bots_a_hint_gives_legal_actions_best_first_with_reasons(person):
    alone = person()
    tab = alone.join(alone.open_table(bots=["novice", "greedy", "master"], deals=64))
    play([tab], Random(1), until=lambda: len(tab.options) > 3)
    before = tab.view
    hints = tab.do("hint")["hints"]
    assert hints and {hint["action"] for hint in hints} <= set(tab.options)
    assert [hint["value"] for hint in hints] == sorted((hint["value"] for hint in hints), reverse=True)
    assert all(zh and en for zh, en in (hint["reason"] for hint in hints))
    assert tab.view["you"] == before["you"]


def test_among_friends_hints_need_the_tables_leave(family):
    dealer = dealer_of(gather(family()))
    assert not dealer.room["hints"]
    assert "without hints" in dealer.refusal("hint")


def test_only_a_seat_with_a_decision_gets_a_hint(family, person):
    tabs = gather(family(), hints=True)
    dealer = dealer_of(tabs)
    assert all(tab.room["hints"] for tab in tabs)
    assert dealer.do("hint")["hints"]
    assert next(tab for tab in tabs if tab is not dealer).refusal("hint").startswith("stale")
    assert "watching" in person().join(dealer.table).refusal("hint")
