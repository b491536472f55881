"""One background thread, whose results count only until the next job is given."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from time import monotonic

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from adaboost_gui.model.run.snapshot import Snapshot

# A job is given a function that says when to pause and return what it has so far.
Job = Callable[[Callable[[], bool]], Snapshot]

# Most jobs end within the first slice, so waiting for it lets an edit and its model show together.
_FIRST_SLICE, _PATIENCE, _LATER_SLICE = 0.07, 0.09, 0.12  # seconds
# Painting while the worker competes for Python's lock takes many times as long, so they take turns.
_TURN_MILLISECONDS = 10


class Worker(QObject):
    finished = Signal(Snapshot)
    failed = Signal()  # just before the job's exception is raised again
    _done = Signal(int)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread: ThreadPoolExecutor | None = None
        self._generation = 0
        self._waiting_pays = True  # not if a single round takes longer than the window would wait
        self._pending: Future[Snapshot] | None = None
        self._next: Job | None = None
        self._turn = QTimer(self, singleShot=True, interval=_TURN_MILLISECONDS)
        self._turn.timeout.connect(self._start_next)
        self._done.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def run_now(self, job: Job) -> Snapshot | None:
        """Return the job's result if it comes at once; otherwise `finished` brings it later."""
        self.cancel()
        future = self._submit(job, _FIRST_SLICE)
        if wait([future], _PATIENCE if self._waiting_pays else _PATIENCE / 5).done:
            self._pending = None
            return self._result(future)
        return None

    def run_soon(self, job: Job) -> None:
        """Start once the window has had its turn. `finished` brings the result."""
        self.cancel()
        self._next = job
        self._turn.start()

    def cancel(self) -> None:
        self._generation += 1
        self._turn.stop()
        if self._pending is not None:
            self._pending.cancel()
        self._pending = self._next = None

    def shut_down(self) -> None:
        self.cancel()
        if self._thread is not None:
            self._thread.shutdown()
            self._thread = None

    def _start_next(self) -> None:
        if self._next is not None:
            self._submit(self._next, _LATER_SLICE)

    def _submit(self, job: Job, seconds: float) -> Future[Snapshot]:
        generation = self._generation
        deadline = monotonic() + seconds

        def should_pause() -> bool:
            return generation != self._generation or monotonic() > deadline

        def timed() -> Snapshot:
            start = monotonic()
            result = job(should_pause)
            if seconds == _FIRST_SLICE:
                self._waiting_pays = monotonic() - start < _PATIENCE
            return result

        self._thread = self._thread or ThreadPoolExecutor(1, thread_name_prefix="training")
        self._pending = future = self._thread.submit(timed)
        future.add_done_callback(lambda _: self._done.emit(generation))
        return future

    def _deliver(self, generation: int) -> None:
        if generation == self._generation and self._pending is not None:
            future = self._pending
            self._pending = None
            self.finished.emit(self._result(future))

    def _result(self, future: Future[Snapshot]) -> Snapshot:
        if future.exception() is not None:
            self.failed.emit()
        return future.result()
