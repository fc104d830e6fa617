"""Copying the static site into a folder of the user's, without harm to anything else there."""

import shutil
from pathlib import Path

from nanchang.built_client import client_folders
from nanchang.game.errors import InputError

LISTING = "nanchang-files.txt"
"""It names the files that were written, which alone the next run may replace or remove."""
# They name the rest, so a visitor must not get them first.
_LAST = ("index.html", "service-worker.js")


def _files_in(folder: Path) -> dict[str, Path]:
    return {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}


def _earlier_files(folder: Path, wanted: set[str]) -> set[str]:
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} 不是文件夹", f"{folder} is not a folder")
    present = _files_in(folder).keys()
    if LISTING in present:
        earlier = present & set((folder / LISTING).read_text(encoding="utf-8", errors="replace").splitlines())
        in_the_way = (present & wanted) - earlier
    else:
        # Hidden things, such as .git, are let be.
        earlier, in_the_way = set(), {name for name in present if not name.startswith(".")}
    if in_the_way:
        raise InputError(
            f"{folder} 里已经有别的文件（如 {min(in_the_way)}），请换一个新的或空的文件夹",
            f"{folder} holds other files, such as {min(in_the_way)}; name a new or empty folder",
        )
    return earlier


def _list(folder: Path, names: set[str]) -> None:
    (folder / LISTING).write_text("".join(f"{name}\n" for name in sorted(names)), encoding="utf-8")


def write_site(folder: Path) -> int:
    """Returns its size in bytes."""
    sources = {name: path for part in client_folders("site") for name, path in _files_in(part).items()}
    wanted = set(sources)
    earlier = _earlier_files(folder, wanted)
    folder.mkdir(parents=True, exist_ok=True)
    # Listed first, so that a run that is cut short can be run again.
    _list(folder, earlier | wanted)
    for name in [*wanted.difference(_LAST), *_LAST]:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(sources[name], folder / name)
    for name in earlier - wanted:
        (folder / name).unlink()
    _list(folder, wanted)
    return sum(path.stat().st_size for path in sources.values())
