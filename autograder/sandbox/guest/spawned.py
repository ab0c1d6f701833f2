"""The entry point of an unconfined guest."""

import json
import os
import shutil
import sys
import threading
import time
from contextlib import suppress
from typing import NoReturn

from autograder.sandbox.guest.modules import ImportRecorder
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
    recorder = ImportRecorder()
    from autograder.sandbox.guest.server import Guest

    with open(incoming, "rb", buffering=0, closefd=False) as pipe:
        line = pipe.readline()
    if not line:
        remove(scratch)
        os._exit(0)
    folder, seed = json.loads(line)
    sys.dont_write_bytecode = True
    guest = Guest()
    guest.hidden = recorder.finish([])
    guest.move_in(scratch, folder, seed)
    guest.serve(incoming, outgoing)
