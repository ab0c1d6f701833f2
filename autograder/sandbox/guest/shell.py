"""ipykernel's own shell, with its messages gathered here and not sent to a client."""

import ast
import os
import re
import subprocess
import sys
import traceback
import warnings
from contextlib import suppress
from types import ModuleType, SimpleNamespace
from typing import Any

from autograder.sandbox import outputs
from autograder.sandbox.guest.figures import draw_once
from autograder.sandbox.guest.source import compiled, only_binds_names, parsed, short_names

_INSTALLS = re.compile(r"\b(pip[\d.]*|conda|mamba|micromamba|apt|apt-get)\b.*\b(un)?install\b")
# Installing from a file, into a folder of the notebook's, needs no network and can work.
_INSTALLS_LOCALLY = re.compile(r"\s(--target|-t|--user)\b")
_ASYNCHRONOUS = re.compile(r"await|async|tornado|anyio")
_OURS = re.compile(r"[\\/](autograder[\\/](sandbox|values)|IPython)[\\/]|[\\/]codeop\.py$")


class KernelStandIn(SimpleNamespace):
    """What libraries ask of `get_ipython().kernel`."""


class Shell:
    """Runs cells as a kernel does. What needs a screen, a network or much time is replaced."""

    def __init__(self, module: ModuleType, collector: outputs.Collector) -> None:
        from comm import get_comm_manager
        from ipykernel.zmqshell import ZMQInteractiveShell
        from jupyter_client.session import Session
        from traitlets.config import Config

        self._collector = collector
        self._loop: Any = None
        self._unvisited: tuple[str, str] | None = None
        #: The file names for the running cell: its own, then those of cells that its magics run.
        self._filenames = ["<cell>"]
        #: The running cell's source, and its tree if it is plain Python.
        self._parsed: tuple[str, ast.Module | None] = ("", None)
        self._formatted: tuple[BaseException | None, list[str]] = (None, [])
        shell: Any = ZMQInteractiveShell.instance(
            config=Config({"HistoryManager": {"hist_file": ":memory:"}}), user_module=module
        )
        self.ipython = shell
        session: Any = Session()
        session.msg, session.send = _message, self._receive
        shell.displayhook.session = shell.display_pub.session = session
        shell.kernel = KernelStandIn(
            shell=shell,
            session=session,
            comm_manager=get_comm_manager(),
            eventloop=None,
            get_parent=lambda channel=None: shell.parent_header,
        )
        shell.extension_manager.load_extension("storemagic")
        self._database = type(shell.db)
        shell.system, shell.ask_exit = self._system, sys.exit
        shell.enable_gui = lambda gui=None: None
        draw = shell.enable_matplotlib
        shell.enable_matplotlib = lambda gui=None: draw(gui if gui == "agg" else "inline")
        self._usual = self._settings()
        self._parse, shell.compile.ast_parse = shell.compile.ast_parse, self._parse_once
        shell.compile.get_code_name = self._next_filename
        self._transform, shell.transform_cell = shell.transform_cell, self._transform_if_needed
        for formatter in (shell.InteractiveTB, shell.SyntaxTB):
            formatter.structured_traceback = self._traceback
        draw_once(shell)
        warnings.filterwarnings("ignore", "To exit: use")

    def move_in(self, folder: str, home: str) -> None:
        """Point the shell, which was made before the fork, at this run's folders."""
        self._unvisited = folder, home  # many runs never need the shell

    def _visit(self, folder: str, home: str) -> None:
        shell, self._unvisited = self.ipython, None
        shell.starting_dir, shell.home_dir = folder, home
        connection = os.path.join(home, ".local/share/jupyter/runtime/kernel-0.json")
        sys.argv[:] = ["ipykernel_launcher.py", "-f", connection]
        os.environ["JPY_PARENT_PID"] = str(os.getppid() if os.name == "posix" else 1)
        for name in ("ipykernel", "ipykernel.connect"):
            vars(sys.modules[name])["get_connection_file"] = lambda app=None: connection
        shell.history_manager.dir_hist[:] = [folder]
        shell.db = self._database(os.path.join(os.environ["IPYTHONDIR"], "db"))

    def run(self, source: str, filename: str, count: int, quiet: bool) -> BaseException | None:
        """Run a cell, and return its error."""
        shell = self.ipython
        self._filenames, shell.execution_count = [filename], count
        self._parsed = source, parsed(source)
        if self._run_definitions(source, filename, count):
            return None
        if self._unvisited:
            self._visit(*self._unvisited)
        header = {"msg_id": f"cell-{count}", "msg_type": "execute_request", "session": "0"}
        shell.parent_header = {"header": header, "metadata": {}, "content": {"code": source}}
        vars(shell.display_formatter).pop("format", None)
        if quiet:  # drawing a figure costs more than the rest of a notebook
            shell.display_formatter.format = lambda *args, **kwargs: ({"text/plain": ""}, {})
        try:
            # A kernel runs every cell inside its event loop, which only asynchronous code can tell.
            if self._loop or _ASYNCHRONOUS.search(source):
                done = self._run_in_loop(source)
            else:
                done = shell.run_cell(source, store_history=True)
        finally:
            self._formatted = (None, [])
        return done.error_before_exec or done.error_in_exec

    def _run_definitions(self, source: str, filename: str, count: int) -> bool:
        """Run a cell that only binds names, which needs none of the shell's slow steps."""
        shell, tree = self.ipython, self._parsed[1]
        if not (tree and only_binds_names(tree)) or self._is_extended():
            return False
        try:
            exec(compiled(source, filename, tree), shell.user_global_ns)
        except Exception:
            return False  # the shell will meet it again, and show it
        shell.history_manager.store_inputs(count, source)
        return True

    def _settings(self) -> tuple[int, ...]:
        shell = self.ipython
        steps = shell.input_transformers_cleanup, shell.input_transformers_post
        return shell.compile.flags, len(shell.ast_transformers), *map(len, steps)

    def _is_extended(self) -> bool:
        """Whether the notebook has changed how the shell reads cells."""
        return self._settings() != self._usual

    def _run_in_loop(self, source: str) -> Any:
        import asyncio

        if self._loop is None or self._loop.is_closed():
            self._loop = asyncio.new_event_loop()
            asyncio.set_event_loop(self._loop)
        task = self._loop.create_task(self._execute(source))
        try:
            return self._loop.run_until_complete(task)
        finally:
            task.cancel()  # if it was interrupted as it awaited something

    async def _execute(self, source: str) -> Any:
        shell, transformed = self.ipython, ""
        with suppress(Exception):  # `run_cell` will meet it again, and show it
            transformed = shell.transform_cell(source)
        if not transformed or not shell.should_run_async(source, transformed_cell=transformed):
            return shell.run_cell(source, store_history=True)
        done = await shell.run_cell_async(source, store_history=True, transformed_cell=transformed)
        shell.events.trigger("post_execute")
        shell.events.trigger("post_run_cell", done)
        return done

    def _receive(self, socket: Any, message: Any, content: Any = None, *_: Any, **__: Any) -> None:
        if isinstance(message, str):
            message = _message(message, content)
        kind, content = message["msg_type"], message["content"]
        if kind == "error":
            name, text = content["ename"], _short(content["evalue"])
            self._collector.outputs.append(outputs.error(name, text, content["traceback"]))
        elif kind == "clear_output":
            self._collector.clear(content["wait"])
        elif kind == "execute_result":
            self._collector.show(outputs.result(content["data"], 0, content["metadata"]))
        elif kind in ("display_data", "update_display_data"):
            shown = {key: content[key] for key in ("data", "metadata")}
            display_id = content["transient"].get("display_id")
            update = kind == "update_display_data"
            self._collector.show({"output_type": "display_data", **shown}, display_id, update)

    def _next_filename(self, raw_code: str, transformed_code: str, number: int) -> str:
        self._filenames.append(self._filenames[-1].removesuffix(".py") + "_.py")
        return self._filenames[-2]

    def _transform_if_needed(self, source: str) -> str:
        """Translate magics. Plain Python is left alone, as tokenizing it is slow."""
        known, tree = self._parsed
        # A single line of valid Python may still name a magic, a macro or an alias.
        if "\n" not in source.strip() or self._is_extended() or source != known or not tree:
            return str(self._transform(source))
        return source

    def _parse_once(self, source: str, *args: Any, **kwargs: Any) -> Any:
        (known, tree), self._parsed = self._parsed, ("", None)
        return tree if tree and known == source else self._parse(source, *args, **kwargs)

    def _traceback(
        self, kind: type, error: BaseException, frames: Any = None, *_: Any, **__: Any
    ) -> list[str]:
        """Python's own traceback: IPython's takes 30 ms, and is coloured for a terminal."""
        if self._formatted[0] is not error:  # the shell asks twice, to show it and to store it
            self._formatted = error, _format_error(error)
        return self._formatted[1]

    def _system(self, cmd: str) -> None:
        """Run `!cmd` through a pipe, as a guest without namespaces can have no terminal."""
        if _INSTALLS.search(cmd) and not _INSTALLS_LOCALLY.search(cmd):
            print(outputs.NOTHING_INSTALLED)
            return
        with subprocess.Popen(
            self.ipython.var_expand(cmd, depth=1),
            shell=True,
            executable=os.environ.get("SHELL") if os.name == "posix" else None,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
        ) as command:
            try:
                while command.stdout and (text := command.stdout.read(4096)):
                    sys.stdout.write(text)
            except BaseException:
                command.kill()
                raise
        self.ipython.user_ns["_exit_code"] = command.returncode


def _message(kind: str, content: Any = None, *_: Any, **__: Any) -> dict[str, Any]:
    return {"msg_type": kind, "header": {"msg_type": kind}, "content": content}


def _format_error(error: BaseException) -> list[str]:
    summary = traceback.TracebackException.from_exception(error, limit=-40)
    summary.stack[:] = [frame for frame in summary.stack if not _OURS.search(frame.filename)]
    return [_short(short_names(line.rstrip("\n"))) for line in summary.format()][-200:]


def _short(text: str) -> str:
    return text[:10_000].encode(errors="replace").decode()
