"""Nanchang Mahjong (南昌麻将). What is exported here stays compatible; every other module is internal."""

from nanchang.bots.play import Bot
from nanchang.formats.notation import parse_tiles
from nanchang.game.actions import Action
from nanchang.game.errors import NanchangError
from nanchang.game.house_rules import HouseRules
from nanchang.game.tiles import format_tiles
from nanchang.game.useful_draws import Analysis
from nanchang.game.view import SeatView
from nanchang.library import DealResult, Score, analyse, make_bot, play_deal, score

__all__ = [
    "Action",
    "Analysis",
    "Bot",
    "DealResult",
    "HouseRules",
    "NanchangError",
    "Score",
    "SeatView",
    "analyse",
    "format_tiles",
    "make_bot",
    "parse_tiles",
    "play_deal",
    "score",
]
