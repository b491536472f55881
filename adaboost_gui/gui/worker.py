"""One background thread, whose results count only until the next job is given."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from time import monotonic

from PySide6.QtCore import QObject, Qt, Signal

from adaboost_gui.model.snapshot import Snapshot

# A job is given a function that says when to pause and return what it has so far.
Job = Callable[[Callable[[], bool]], Snapshot]

_SLICE_SECONDS = 0.07
_PATIENCE_SECONDS = 0.09


class Worker(QObject):
    finished = Signal(Snapshot)
    _done = Signal(int)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="training")
        self._generation = 0
        self._pending: Future[Snapshot] | None = None
        self._done.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def run(self, job: Job, wait_briefly: bool) -> Snapshot | None:
        """Return the job's result if it comes at once; otherwise `finished` brings it later."""
        self.cancel()
        generation, deadline = self._generation, monotonic() + _SLICE_SECONDS

        def should_pause() -> bool:
            return generation != self._generation or monotonic() > deadline

        future = self._thread.submit(job, should_pause)
        if wait_briefly and wait([future], _PATIENCE_SECONDS).done:
            return future.result()
        self._pending = future
        future.add_done_callback(lambda _: self._done.emit(generation))
        return None

    def cancel(self) -> None:
        self._generation += 1
        if self._pending is not None:
            self._pending.cancel()
            self._pending = None

    def shut_down(self) -> None:
        self.cancel()
        self._thread.shutdown()

    def _deliver(self, generation: int) -> None:
        if generation == self._generation and self._pending is not None:
            future, self._pending = self._pending, None
            self.finished.emit(future.result())
