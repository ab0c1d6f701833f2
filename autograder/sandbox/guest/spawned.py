"""The entry point of an unconfined guest."""

import importlib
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
    preload, judge, scratch = sys.argv.pop().split(), int(sys.argv.pop()), sys.argv.pop()
    threading.Thread(target=_die_with, args=(judge, scratch), daemon=True).start()
    incoming, outgoing = os.dup(0), os.dup(1)
    os.dup2(2, 1)  # a library that prints as it loads must not garble the replies
    if preload:
        importlib.import_module("ipykernel.zmqshell")  # which any kernel has loaded
    recorder = ImportRecorder()
    from autograder.sandbox.guest import warmup
    from autograder.sandbox.guest.server import Guest

    guest = Guest()
    if preload:
        os.environ["IPYTHONDIR"] = scratch
        _ = guest.shell  # libraries look for a shell as they are imported
        warmup.preload(preload)
    with open(incoming, "rb", buffering=0, closefd=False) as pipe:
        line = pipe.readline()
    if not line:
        remove(scratch)
        os._exit(0)
    folder, seed = json.loads(line)
    sys.dont_write_bytecode = True
    guest.hidden = recorder.finish(preload)
    guest.move_in(scratch, folder, seed)
    guest.serve(incoming, outgoing)
