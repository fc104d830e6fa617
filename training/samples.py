"""What is kept of a decision to learn its worth from: the position chosen, and beside it one that was not."""

import numpy as np

from nanchang.bots.master.fast.compiled import Array

TABLE_SLOTS, INPUTS = 72, 124
"""More than play ever needs, but for a rare position's last few inputs."""
STRENGTH_ONE = 512
ALONE, FORKED, IN_STEP, FED = range(4)
"""How the second position was followed up: not at all; in a deal of its own; or, as neither discard was claimed,
through the very same moves of the others. FED is a position alone whose tile was won on: its target is the cost."""
PARTS = 3
POINTS, CHANCE, WINNINGS = range(PARTS)
"""A worth: all the points to come, the chance of a win, and the points to come from winning."""

SAMPLE = np.dtype(
    [
        ("table", np.uint16, TABLE_SLOTS),
        # [position, slots or strengths, input]
        ("inputs", np.int16, (2, 2, INPUTS)),
        ("target", np.float32, PARTS),
        # How much better than the second position the first turned out.
        ("gap", np.float32, PARTS),
        ("weight", np.float32),
        ("pairing", np.uint32),
    ]
)


def pack(table: Array, inputs: Array) -> np.void:
    """`inputs` are those of two positions. Slot 0 ends the table, and a strength of zero ends a position."""
    sample: np.void = np.zeros(1, SAMPLE)[0]
    sample["table"][: len(table)] = table
    strengths = inputs[:, 1, :INPUTS]
    sample["inputs"][:, 0] = inputs[:, 0, :INPUTS]
    sample["inputs"][:, 1] = np.copysign(np.minimum(np.ceil(np.abs(strengths) * STRENGTH_ONE), 32767), strengths)
    return sample
