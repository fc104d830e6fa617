"""Deals played by bots, and what somebody watching the table would enter for each."""

from random import Random

from nanchang.bots.play import play_out
from nanchang.bots.roster import make_bot
from nanchang.game.house_rules import CHOICES, HouseRules
from nanchang.game.match import MatchProgress
from nanchang.game.scoring import ORDINARY_WAY
from nanchang.game.tiles import NAMES, NEXT, list_tiles, tile_names
from nanchang.game.wall import Setup

PLAYERS = ["张三", "李四", "王五", "赵六"]


def evening(seed, deals):
    """One table's deals in a row, under house rules drawn by lot."""
    random = Random(seed)
    rules = HouseRules.from_dict({name: random.choice(choices) for name, choices in CHOICES.items()})
    bots = [make_bot(random.choice(["greedy", "greedy", "novice", "random"]), seed) for _ in PLAYERS]
    progress = MatchProgress(0)
    for _ in range(deals):
        deal = play_out(Setup.shuffled(random, progress.dealer, rules, progress.previous_jing), bots)
        progress = progress.after(deal.outcome)
        yield deal


def entry_of(deal, *, tapped=False):
    rules = deal.rules
    entry = {
        "rules": rules.to_dict(),
        "dealer": deal.setup.dealer,
        "drawn": deal.win is None,
        "jing": {},
        "kongs": {},
        "feeders": [hand.feeder for hand in deal.hands],
        "follow": any(payment.reason == "follow" for payment in deal.payments),
    }
    for reason, main, holdings in deal.tallies:
        keys = f"{reason}.main", f"{reason}.second"
        if reason == "lower_jing" and rules.lower_jing == "song":
            entry["lower_tile"], keys = NAMES[deal.setup.lower], (NAMES[main], NAMES[NEXT[main]])
        entry["jing"] |= dict(zip(keys, map(list, zip(*holdings, strict=True)), strict=True))
    for seat, hand in enumerate(deal.hands):
        for tiles, giver in hand.melds:
            if len(tiles) == 4:
                kind = "jing_kong" if tiles[0] == NEXT[deal.jing] else "hand_kong" if giver is None else "exposed_kong"
                entry["kongs"].setdefault(kind, [0] * 4)[seat] += 1
    if win := deal.win:
        way, winner, _, giver = win.occasion
        entry |= {"winner": winner, "way": way, "giver": giver}
        if tapped:
            concealed = list(list_tiles(deal.hands[winner].counts))
            concealed.remove(win.tile)
            melds = [tile_names(meld.tiles) for meld in deal.hands[winner].melds]
            entry["hand"] = {
                "jing": NAMES[deal.jing],
                "tiles": tile_names(concealed),
                "melds": melds,
                "tile": NAMES[win.tile],
            }
        elif way in ORDINARY_WAY:
            entry["extras"] = ["jing_wait"] if way != "first_draw" and win.gain == 120 else []
        else:
            entry |= {"shape": win.pattern.shape, "extras": list(win.pattern.extras)}
    return entry
