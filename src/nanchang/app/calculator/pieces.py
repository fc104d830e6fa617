"""What the calculator's keys may put in a hand. It is sent once, so that no tap waits for an answer."""

from nanchang.app.calculator.messages import Pieces
from nanchang.app.views.settlement import jing_pair
from nanchang.game.actions import MELDS
from nanchang.game.described.position import MOST_MELDS, waiting_size
from nanchang.game.tiles import NAMES, TILES, most_owned, tile_names


def pieces() -> Pieces:
    return Pieces(
        melds=[tile_names(meld.tiles) for meld in MELDS],
        calls=[meld.verb for meld in MELDS],
        jing={NAMES[tile]: jing_pair(tile) for tile in TILES},
        sizes=[(size, size + 1) for size in map(waiting_size, range(MOST_MELDS + 1))],
        most_alike=most_owned(turned=False),
        most_main_jing=most_owned(turned=True),
    )
