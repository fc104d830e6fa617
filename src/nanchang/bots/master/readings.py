"""The reading of the rivals: what a small network is asked about each, and what its answers come to."""

from collections.abc import Sequence
from typing import TypeAlias

QUESTIONS = 6
WINS, PUNGS, CHOWS, HOLDS, WAITS, THROWS = range(QUESTIONS)
"""Of one rival and one kind, the chance that he would win on it, pung or kong it, or chow it; that an unseen copy is in
his hand; that drawing it would complete that hand; and that it is his next discard."""

Reading: TypeAlias = Sequence[Sequence[float]]
"""The rows below, each by kind."""
ROWS = 9
RISK, CHOWED, PUNGED = range(3)
"""The chance that a discard is won on; that it is chowed; and, in three rows, that each rival pungs it."""
IN_WALL, FROM_ANY, FROM_LAST = range(5, 8)
"""How many more copies than its share a kind seems to have: in the wall, among the rivals' next discards, and in the
next discard of the one whose tiles can be chowed."""
THREAT = 8
"""Not by kind but by rival: the chance that his next draw completes his hand, times THREAT_STRENGTH."""

THREAT_STRENGTH, THROW_STRENGTH = 5.0, 0.25
LEAST_IN_WALL = 0.05
"""However likely the rivals are to hold it, a copy has this chance of being in the wall."""
