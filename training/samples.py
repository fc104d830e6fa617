"""What is kept of a decision to learn from: the position chosen, and beside it one that was not."""

import numpy as np

from nanchang.bots.master.fast.compiled import Array

TABLE_SLOTS, INPUTS = 72, 112
"""More than play ever needs, but for a rare position's last few inputs."""
STRENGTH_ONE = 1024
ALONE, FORKED, IN_STEP = range(3)
"""How the second position was followed up: not at all; in a deal of its own; or, as neither discard was claimed,
through the very same moves of the others."""

SAMPLE = np.dtype(
    [
        ("table", np.uint16, TABLE_SLOTS),
        # [position, slots or strengths, input]
        ("inputs", np.uint16, (2, 2, INPUTS)),
        ("target", np.float32),
        # How much better than the second position the first turned out.
        ("gap", np.float32),
        ("weight", np.float32),
        ("pairing", np.uint16),
        ("discard_inputs", np.uint16),
    ]
)


def pack(table: Array, first: Array, second: Array, sample: np.void) -> None:
    """Slot 0 ends the table, and a strength of zero ends a position."""
    sample["table"][: len(table)] = table
    inputs = np.array((first[:, :INPUTS], second[:, :INPUTS]))
    inputs[:, 1] = np.minimum(np.ceil(inputs[:, 1] * STRENGTH_ONE), 65535)
    sample["inputs"] = inputs
