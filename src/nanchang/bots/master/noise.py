"""How large a gap between two of the master's values must be to mean something."""

from nanchang.bots.master.stakes import point_value
from nanchang.game.view import SeatView

NOISE, NOISE_SHARE = 0.2, 0.03
"""In the network's points, or as a share of a large value."""
MARGIN, MARGIN_SHARE = 0.6, 0.1


def noise(view: SeatView, best: float) -> float:
    """Moves that are closer than this are a tie."""
    return max(NOISE * point_value(view), NOISE_SHARE * abs(best))


def margin_of_error(view: SeatView, best: float) -> float:
    """Only a move that costs more than this is called a mistake."""
    return max(MARGIN * point_value(view), MARGIN_SHARE * abs(best))
