"""The faces that a person can pick. A seat takes its portrait's colour, so no two at a table are the same."""

from typing import Literal

Portrait = Literal["grandma", "grandpa", "aunt", "uncle", "girl", "lad"]
