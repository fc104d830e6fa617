"""Deals played by bots, and what somebody watching the table would enter for each."""

from dataclasses import replace
from random import Random

from nanchang.bots.play import play_out
from nanchang.bots.roster import make_bot
from nanchang.game.match import MatchProgress
from nanchang.game.tiles import NAMES, NEXT, list_tiles, tile_names
from nanchang.game.wall import Setup
from nanchang.game.wins import ORDINARY_WAY
from tests.game.positions import any_rules

PLAYERS = ["张三", "李四", "王五", "赵六"]


def evening(seed, deals, **fixed):
    """One table's deals in a row, under house rules drawn by lot."""
    random = Random(seed)
    rules = replace(any_rules(random), **fixed)
    bots = [make_bot(random.choice(["greedy", "greedy", "novice", "random"]), seed) for _ in rules.seats]
    progress = MatchProgress(0)
    for _ in range(deals):
        deal = play_out(Setup.shuffled(random, progress.dealer, rules, progress.previous_jing, progress.level), bots)
        progress = progress.after(deal.outcome)
        yield deal


def feeder_of(hand, rules):
    if rules.feeder_pays == "first":
        return next((feed.giver for feed in hand.feeds if feed.melded), None)
    return next((feed.giver for feed in hand.feeds[::-1] if feed.broke_through), None)


def entry_of(deal, *, tapped=False):
    rules = deal.rules
    entry = {
        "rules": rules.to_dict(),
        "dealer": deal.setup.dealer,
        "level": deal.setup.level,
        "drawn": deal.win is None,
        "jing": {},
        "kongs": {},
        "picked": {},
        "feeders": [feeder_of(hand, rules) for hand in deal.hands],
        "fed": [[(feed.giver, ("second", "main")[feed.points - 1]) for feed in hand.feeds] for hand in deal.hands],
        "follow": any(payment.reason == "follow" for payment in deal.payments),
    }
    if rules.lower_jing in ("song", "around"):
        places = (1,) if rules.lower_jing == "song" else (1, -2, -1, 2, 3)
        entry["picked"]["lower_jing"] = tile_names(deal.setup.wall[deal.setup.jing_place + step] for step in places)
    for reason, main, holdings in deal.tallies:
        keys = f"{reason}.main", f"{reason}.second"
        if reason in ("mirror", "moonlight"):
            entry["picked"].setdefault(reason, []).append(NAMES[main])
        if reason in entry["picked"]:
            keys = ["dealt." * (reason == "mirror") + NAMES[kind] for kind in (main, NEXT[main])]
        entry["jing"] |= dict(zip(keys, map(list, zip(*holdings, strict=True)), strict=True))
    for seat, hand in enumerate(deal.hands):
        for tiles, giver in hand.melds:
            if len(tiles) == 4:
                of_jing = rules.jing_kong and tiles[0] in (deal.jing, NEXT[deal.jing])
                kind = "jing_kong" if of_jing else "hand_kong" if giver is None else "exposed_kong"
                entry["kongs"].setdefault(kind, [0] * rules.players)[seat] += 1
    if win := deal.win:
        way, winner, _, giver = win.occasion
        entry |= {"winner": winner, "way": way, "giver": giver}
        entry["thrown"] = [deal.hands[winner].thrown[kind] for kind in (deal.jing, NEXT[deal.jing])]
        if tapped:
            entry["extras"] = [extra for extra in win.pattern.extras if extra == "true_german"]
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
            entry["extras"] = [name for name, _, _ in win.payments[0].factors if name == "jing_wait"]
        else:
            entry |= {"shape": win.pattern.shape, "extras": list(win.pattern.extras)}
    return entry
