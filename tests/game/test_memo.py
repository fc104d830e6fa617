from nanchang.game.memo import Memo


def test_a_value_is_worked_out_once():
    asked = []
    memo = Memo(lambda key: asked.append(key) or 2 * key)
    assert [memo[key] for key in (1, 2, 1, 2)] == [2, 4, 2, 4]
    assert asked == [1, 2]


def test_a_table_stays_within_its_limit_even_while_it_asks_itself():
    sums = Memo(lambda key: key and key + sums[key - 1], limit=5)
    for key in range(40):
        assert sums[key] == key * (key + 1) // 2
        assert len(sums) <= 5
