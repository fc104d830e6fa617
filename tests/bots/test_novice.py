from nanchang.bots.baselines import distance_after, greedy
from nanchang.game.actions import WIN
from nanchang.game.jing import tile_points
from tests.bots.positions import played_views


def test_the_novice_takes_wins_keeps_jing_and_gets_ready_but_is_no_greedy():
    differs = 0
    for view, action in played_views("novice", 60, 7):
        best = greedy(view)
        assert (action == WIN) == (WIN in view.legal)
        if action.verb == "discard":
            assert tile_points(action.tiles[0], view.jing) == 0 or tile_points(best.tiles[0], view.jing)
            assert (distance_after(view, action) == 0) == (distance_after(view, best) == 0)
            differs += distance_after(view, action) > distance_after(view, best)
    assert differs > 50
