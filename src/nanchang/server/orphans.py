"""A process that a server starts must not outlive it, even if the server is killed."""

import multiprocessing
import threading
from collections.abc import Callable


def when_orphaned(stop: Callable[[], object]) -> None:
    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            stop()

    threading.Thread(target=watch, name="orphan", daemon=True).start()
