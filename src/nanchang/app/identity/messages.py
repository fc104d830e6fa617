"""The messages of the identity routes."""

from pydantic import Field

from nanchang.app.base.json_model import Model


class Mirror(Model):
    nickname: str = Field(default="", max_length=48)
    new_here: bool = False
    """The page has only just made its secret, and would rather be whoever this browser was before."""
    browser: str = Field(max_length=64)
    """An id that the page keeps to itself, and that lasts as long as its storage."""
    port: int = Field(default=0, ge=0, le=65535)
    """In the page's own address, or 0 if that has none."""


class Identity(Model):
    secret: str
    nickname: str
    shut_out: bool = False
    """Whether the secret that the page had is good no longer."""
    copied: bool = False
    """Whether another browser has become this one's player through a copy of its cookie."""


class CopiesAnswer(Model):
    """On the browsers that did so."""

    browser: str = Field(max_length=64)
    own: bool


class Recovery(Model):
    token: str = Field(max_length=64)


class Recoverable(Model):
    nickname: str
