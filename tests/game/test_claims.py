import pytest

from nanchang.game.actions import PASS, WIN, parse_action
from nanchang.game.claims import Offer, best_claim, outbid_seats

OFFER = Offer(seat=2, tile=2, by="discard")
CHOW, PUNG, KONG = map(parse_action, ("chow 345m", "pung 3m", "kong 3m"))


@pytest.mark.parametrize(
    ("answers", "best"),
    [
        ({3: PASS, 0: PASS}, None),
        ({3: CHOW, 1: PASS}, (3, CHOW)),
        ({3: CHOW, 1: KONG}, (1, KONG)),
        ({3: PUNG, 1: WIN}, (1, WIN)),
        ({1: WIN, 0: WIN}, (0, WIN)),
        ({0: WIN, 3: WIN}, (3, WIN)),
    ],
)
def test_the_best_claim(answers, best):
    assert best_claim(OFFER, answers) == best


@pytest.mark.parametrize(
    ("answers", "waiting", "outbid"),
    [
        ({}, {3: [CHOW, PASS], 0: [WIN, PASS]}, []),
        ({0: PASS}, {3: [CHOW, PASS]}, []),
        ({0: PUNG}, {3: [CHOW, PASS], 1: [WIN, PASS]}, [3]),
        ({0: PUNG}, {3: [CHOW, WIN, PASS]}, []),
        ({3: CHOW}, {1: [PUNG, PASS]}, []),
        ({0: WIN}, {3: [WIN, PASS], 1: [PUNG, WIN, PASS]}, [1]),
    ],
)
def test_nobody_waits_for_an_answer_that_cannot_matter(answers, waiting, outbid):
    assert outbid_seats(OFFER, answers, waiting) == outbid
