"""The time and memory that a phone's backup takes to come in and go out, in Chromium.

Run from the project's root as `python -m benchmarks.backup [DEALS ...]`. `--format-1` imports the older format.
"""

import gzip
import itertools
import json
import re
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import psutil
from playwright.sync_api import BrowserType, expect, sync_playwright

from nanchang.app.base.ids import new_id
from tests.browser.playing import press_button
from tests.browser.screens import UPRIGHT, find_chromium
from tests.browser.sites import Site, wait_until_installed
from tests.phone.device import Device

DEALS = (5000, 10_000, 20_000)
DEALS_A_MATCH = 8
MATCHES_PLAYED = 4
PATIENCE_MS = 900_000
ENGINE_START_MS = 15_000
"""Home starts the engine, whose own memory is part of what the browser holds at rest."""


def played_match() -> str:
    phone = Device()
    phone.play(phone.open_table(deals=DEALS_A_MATCH))
    return json.dumps(phone.export(), ensure_ascii=False)


def under_new_ids(text: str) -> str:
    ids: dict[str, str] = {}
    return re.sub("[0-9a-f]{32}", lambda found: ids.setdefault(found[0], new_id()), text)


def parts(matches: list[str], deals: int) -> Iterator[dict[str, str]]:
    """The matches' parts and then their tables'. A few real matches are repeated."""
    copies = [under_new_ids(each) for each in itertools.islice(itertools.cycle(matches), deals // DEALS_A_MATCH)]
    return (json.loads(copy)[kind] for kind in (0, 1) for copy in copies)


def write_file(path: Path, all_parts: Iterator[dict[str, str]]) -> None:
    if "--format-1" in sys.argv:
        rows = {key: text for part in all_parts for key, text in part.items()}
        path.write_text(json.dumps({"nanchang_phone": 1, "settings": {}, "rows": rows}, ensure_ascii=False), "utf-8")
        return
    with gzip.open(path, "wt", encoding="utf-8", compresslevel=6) as file:
        for line in itertools.chain([{"nanchang_phone": 2, "settings": {}}], all_parts, ["end"]):
            print(json.dumps(line, ensure_ascii=False), file=file)


def browsers_megabytes() -> float:
    """Of all its processes, with what they share counted once."""
    total = 0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            total += process.memory_full_info().pss * ("chrom" in process.name())
    return total / 1e6


def measured(work: Callable[[], None]) -> str:
    samples, finished = [browsers_megabytes()], threading.Event()

    def watch() -> None:
        while not finished.wait(0.2):
            samples.append(browsers_megabytes())

    threading.Thread(target=watch, daemon=True).start()
    started = time.perf_counter()
    work()
    finished.set()
    return f"{time.perf_counter() - started:.1f} s, {max(samples) - samples[0]:.0f} MB above {samples[0]:.0f} at rest"


def measure(chromium: BrowserType, site: Site, folder: Path, matches: list[str], deals: int) -> None:
    """Each way in a browser that has just been started, so that neither inherits the other's memory."""
    write_file(file := folder / "backup", parts(matches, deals))

    def bring_in() -> None:
        page.locator("input[type=file]").set_input_files(file)
        press_button(page, "导入")
        expect(page.get_by_role("dialog")).to_contain_text(f"已导入：战绩 {deals} 局", timeout=PATIENCE_MS)

    def take_out() -> None:
        with page.expect_download() as download:
            press_button(page, "导出备份")
        download.value.save_as(file)

    for name, work in (("in", bring_in), ("out", take_out)):
        options = {"executable_path": find_chromium(), "locale": "zh-CN", **UPRIGHT}
        with chromium.launch_persistent_context(folder / f"profile-{deals}", **options) as context:
            context.set_default_timeout(PATIENCE_MS)
            (page := context.pages[0]).goto(site.url)
            wait_until_installed(page)
            press_button(page, "设置")
            press_button(page, "备份和导入")
            page.wait_for_timeout(ENGINE_START_MS)
            print(
                f"{deals} deals {name}: {measured(work)}; the file has {file.stat().st_size / 1e6:.1f} MB", flush=True
            )
    with gzip.open(file, "rt", encoding="utf-8") as lines:
        assert sum(line.count('"deal/') for line in lines) == deals


def main() -> None:
    matches = [played_match() for _ in range(MATCHES_PLAYED)]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as driver, Site(Path(folder, "www")) as site:
        for deals in [int(each) for each in sys.argv[1:] if each.isdigit()] or DEALS:
            measure(driver.chromium, site, Path(folder), matches, deals)


if __name__ == "__main__":
    main()
