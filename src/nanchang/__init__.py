"""Nanchang Mahjong (南昌麻将). What this and `nanchang.pettingzoo` export stays compatible; the rest is internal."""

from nanchang.bots.coach.advice import Advice
from nanchang.bots.play import Bot
from nanchang.formats.notation import parse_tiles
from nanchang.game.actions import Action
from nanchang.game.described.useful_draws import Analysis
from nanchang.game.errors import NanchangError
from nanchang.game.house_rules import HouseRules
from nanchang.game.tiles import format_tiles
from nanchang.game.view import SeatView
from nanchang.library.bots import action_values, advise, make_bot
from nanchang.library.deals import Deal, DealResult, play_deal
from nanchang.library.hands import Score, analyse, score
from nanchang.library.matches import Match, MatchResult
from nanchang.library.records import read_records, write_records

__all__ = [
    "Action",
    "Advice",
    "Analysis",
    "Bot",
    "Deal",
    "DealResult",
    "HouseRules",
    "Match",
    "MatchResult",
    "NanchangError",
    "Score",
    "SeatView",
    "action_values",
    "advise",
    "analyse",
    "format_tiles",
    "make_bot",
    "parse_tiles",
    "play_deal",
    "read_records",
    "score",
    "write_records",
]
