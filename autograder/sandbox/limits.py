"""The caps on a submission, and the words that name each one when it is reached."""

import os
from dataclasses import dataclass

MB = 2**20

#: A cell or call that prints more is stopped.
PRINTED_BYTES = 32 * MB
PRINTED_PIECES = 2_000_000
#: What is kept of a cell's stdout, and of its stderr.
KEPT_TEXT_BYTES = 1 * MB
#: What is kept of a cell's plots, tables and other rich output.
KEPT_RICH_BYTES = 8 * MB
#: What is kept of a whole notebook's output. Errors and scores are kept beyond it.
KEPT_NOTEBOOK_BYTES = 32 * MB
#: The largest message, and so the largest value, that may leave the sandbox.
MESSAGE_BYTES = 16 * MB
SCRATCH_ENTRIES = 20_000
OPEN_FILES = 8192
THREADS = 1024
#: The time limit in a learner's own check, where somebody is waiting.
CHECK_SECONDS = 10.0
#: The cells that a student added share this many time limits. Then only their definitions run.
SCRATCH_CELL_LIMITS = 10

EXITED = "called exit()"
FLOODED = f"printed past the output limit ({PRINTED_BYTES // MB} MB, or a million lines)"
OVERSIZED = f"gave a result larger than {MESSAGE_BYTES // MB} MB"
GARBLED = "broke its connection to the grader"


@dataclass(frozen=True)
class Limits:
    #: CPU time for one cell or call. None lifts the limit.
    seconds: float | None = 30.0
    #: It may also spend `seconds` asleep or blocked, and this much more.
    extra_sleep: float = 10.0
    memory_mb: int = 2048
    file_mb: int = 256
    #: Everything that a submission writes, together.
    disk_mb: int = 512
    #: Enough for a pool with a process for each core.
    processes: int = max(64, 2 * (os.cpu_count() or 1))

    @property
    def out_of_memory(self) -> str:
        return f"needed more than {self.memory_mb} MB of memory"
