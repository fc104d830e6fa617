"""Deals with chosen hands, and a short way to play them."""

from collections import Counter
from random import Random

from nanchang.bots.baselines import greedy
from nanchang.formats.notation import parse_tile, parse_tiles
from nanchang.game.actions import PASS, Action, parse_action
from nanchang.game.deal import Deal
from nanchang.game.house_rules import CHOICES, HouseRules
from nanchang.game.payments import net_points
from nanchang.game.tiles import NEXT
from nanchang.game.view import seat_view
from nanchang.game.wall import ALL_TILES, Setup, reserve_start
from tests.ready_hands import dealt_places

DICE = ((3, 4), (1, 6), (2, 2))
TURNED = 136 - 2 * sum(DICE[2])
RARER_RULES = [
    ("reserve", 0),
    ("true_german_bonus", 10),
    ("must_throw_jing", True),
    ("jing_claims", False),
    ("mirror", "dealt"),
    ("mirror", "end"),
    ("lower_jing", "around"),
    ("true_german", "concealed"),
    ("robbed_kong", "double"),
    ("feeder_pays", "first"),
    ("feeder_pays", "excess"),
]


def rig(hands=None, *, draws="", replacements="", jing="C", lower="N", dealer=0, previous_jing=None, level=1, **rules):
    """A setup in which each seat of `hands` is dealt those tiles, up to 13.

    `draws` lists the draws in order from the dealer's fourteenth tile, and `replacements` those after kongs; `?` is
    any tile. What is left open is filled with kinds not named, as far as they last, and the other jing, upper and
    lower, stay in the reserve.
    """
    placed = {TURNED: parse_tile(jing), TURNED + 1: parse_tile(lower)}
    players = rules.get("players", 4)
    kept_back = {*placed.values(), *(NEXT[tile] for tile in placed.values())}
    for seat, tiles in (hands or {}).items():
        places = dealt_places((seat - dealer) % players, players)
        held = parse_tiles(tiles)
        placed |= zip(places[: len(held)], held, strict=True)
    for start, step, names in ((13 * players, 1, draws), (reserve_start(HouseRules(**rules)) - 1, -1, replacements)):
        placed |= {start + step * n: parse_tile(name) for n, name in enumerate(names.split()) if name != "?"}
    spare = list((Counter(ALL_TILES) - Counter(placed.values())).elements())
    Random(0).shuffle(spare)
    spare.sort(key=lambda tile: (tile in kept_back, tile in placed.values()), reverse=True)
    wall = tuple(placed[place] if place in placed else spare.pop() for place in range(136))
    return Setup(wall, DICE, dealer, HouseRules(**rules), previous_jing and parse_tile(previous_jing), level)


def deal_with(hands=None, **setup):
    return Deal(rig(hands, **setup))


def play(deal, script):
    """Take steps such as `0 discard 4s, 2 pung 4s, 2 discard`; a bare `discard` gives up the drawn tile.

    Claims that the script does not mention are passed, except on its last discard, which stays on offer.
    """
    for step in script.split(","):
        number, text = step.split(maxsplit=1)
        seat = int(number)
        if text == "discard" or parse_action(text) not in deal.legal(seat):
            pass_all(deal)
        deal.act(seat, Action("discard", (deal.drawn,)) if text == "discard" else parse_action(text))
    if deal.answers:
        pass_all(deal)
    return deal


def pass_all(deal):
    """Nobody else claims the tile on offer, if there is one."""
    for seat in list(deal.waiting) if deal.offer else ():
        deal.act(seat, PASS)
    return deal


def run_down(deal, live_tiles=None):
    """Everyone discards what he draws, until so many live tiles are left, or to the end."""
    while not pass_all(deal).finished and deal.live_tiles != live_tiles:
        play(deal, f"{deal.turn} discard")
    return deal


def choices(deal, seat):
    """What the seat may do, besides discarding and passing."""
    return {str(action) for action in deal.legal(seat) if action.verb not in ("discard", "pass")}


def paid(deal, reason):
    """Each seat's gain from the payments made for one reason."""
    return net_points((payment for payment in deal.payments if payment.reason == reason), deal.rules)


def any_rules(random):
    return HouseRules.from_dict({name: random.choice(values) for name, values in CHOICES.items()})


def random_setup(random):
    """Any wall, dealer, level and house rules."""
    rules = any_rules(random)
    level = 1 if rules.ladder == "off" else random.randint(1, 4)
    return Setup.shuffled(random, random.choice(rules.seats), rules, random.choice([None, random.randrange(34)]), level)


def random_steps(random):
    """One deal, before its first action and after each. Some moves are sound, or hardly a deal would be won."""
    deal, care = Deal(random_setup(random)), random.choice([0, 0.5, 0.9])
    yield deal
    while deal.waiting:
        seat = random.choice(list(deal.waiting))
        deal.act(seat, greedy(seat_view(deal, seat)) if random.random() < care else random.choice(deal.legal(seat)))
        yield deal
