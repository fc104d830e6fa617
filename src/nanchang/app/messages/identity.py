"""Who a browser is."""

from pydantic import Field

from nanchang.app.json_model import Model


class Mirror(Model):
    nickname: str = Field(default="", max_length=48)
    new_here: bool = False
    """The page has only just made its secret, and would rather be whoever this browser was before."""


class Identity(Model):
    secret: str
    nickname: str
