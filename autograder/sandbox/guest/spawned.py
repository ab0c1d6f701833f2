"""The entry point of an unconfined guest."""

import json
import os
import shutil
import sys
import threading
import time
from contextlib import suppress
from typing import NoReturn

from autograder.sandbox.limits import Limits
from autograder.sandbox.processes import kill_family
from autograder.sandbox.scratch import remove


def _die_with(judge: int, scratch: str) -> None:
    time.sleep(1)  # most runs are over before psutil would have loaded
    import psutil

    with suppress(psutil.Error):
        watched = psutil.Process(judge)
        while watched.is_running() and watched.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.3)
    shutil.rmtree(scratch, ignore_errors=True)
    kill_family(os.getpid())


def main() -> NoReturn:
    judge, scratch = int(sys.argv.pop()), sys.argv.pop()
    threading.Thread(target=_die_with, args=(judge, scratch), daemon=True).start()
    incoming, outgoing = os.dup(0), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    from autograder.sandbox.guest.server import Guest

    with open(incoming, "rb", buffering=0, closefd=False) as pipe:
        line = pipe.readline()
    if not line:
        remove(scratch)
        os._exit(0)
    folder, seed, limits = json.loads(line)
    if sys.platform == "linux":  # elsewhere the judge notices by watching
        with suppress(ImportError):
            from autograder.sandbox.linux.rlimits import limit_memory

            limit_memory(Limits(**limits))
    sys.dont_write_bytecode = True
    Guest().serve(incoming, outgoing, scratch, folder, seed)
