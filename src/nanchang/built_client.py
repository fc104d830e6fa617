"""Where the build leaves the browser client."""

from pathlib import Path
from typing import Literal

from nanchang.game.errors import NanchangError

CLIENT = Path(__file__).parent / "client"


def client_folders(edition: Literal["host", "site"]) -> list[Path]:
    """What both editions share, then the edition's own files. Together they make one folder."""
    if not (CLIENT / edition / "index.html").exists():
        raise NanchangError(
            "网页还没有构建，请先安装本项目", "the browser client is not built; install the package first"
        )
    return [CLIENT / "shared", CLIENT / edition]
