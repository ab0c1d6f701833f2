"""Stops an endless loop in the learner's own kernel, where no other process can."""

import _thread
import threading
import time
from typing import Any

from autograder.sandbox.calls import Callbacks, CallRequest, CallResult, Namespace
from autograder.sandbox.limits import CHECK_SECONDS

#: Code that waits uses no CPU time, so it is stopped after this many times the limit.
_WAITING_FACTOR = 6


class TimedNamespace(Namespace):
    """Interrupts a call, as the kernel's stop button does, once it has run for too long."""

    def __init__(self, names: dict[str, Any], seconds: float = CHECK_SECONDS) -> None:
        super().__init__(names)
        self._seconds = seconds

    def call(self, request: CallRequest, callbacks: Callbacks) -> CallResult:
        done, fired, lock = threading.Event(), threading.Event(), threading.Lock()
        cpu, wall = time.process_time(), time.monotonic()

        def watch() -> None:
            while not done.wait(0.2):
                waited = (time.monotonic() - wall) / _WAITING_FACTOR
                with lock:
                    if max(time.process_time() - cpu, waited) > self._seconds and not done.is_set():
                        fired.set()
                        _thread.interrupt_main()

        threading.Thread(target=watch, daemon=True).start()
        try:
            try:
                return super().call(request, callbacks)
            finally:
                with lock:
                    done.set()
        except KeyboardInterrupt:
            if not fired.is_set():
                raise
            return CallResult(stopped=f"ran for more than {self._seconds:g} s, and may never end")
