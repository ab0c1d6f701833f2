"""An IPython shell that behaves as a notebook's kernel does, without the messaging."""

import ast
import re
import subprocess
import sys
import traceback
import warnings
from types import ModuleType
from typing import Any

from IPython.core.compilerop import CachingCompiler
from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.error import UsageError
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from autograder.sandbox import outputs
from autograder.sandbox.guest.source import parsed

_INSTALLS = re.compile(r"\b(pip[\d.]*|conda|mamba|micromamba|apt|apt-get)\b.*\b(un)?install\b")
_ASYNCHRONOUS = re.compile(r"\b(await|async|asyncio)\b")
_OURS = re.compile(r"[\\/](autograder[\\/]sandbox|IPython)[\\/]")


class _Results(DisplayHook):
    shell: Any

    def write_output_prompt(self) -> None:
        pass

    def write_format_data(self, format_dict: Any, md_dict: Any = None) -> None:
        self.shell.collector.show(outputs.result(format_dict, 0, md_dict))

    def finish_displayhook(self) -> None:
        self._is_active = False


class _Displays(DisplayPublisher):
    shell: Any

    def publish(self, data: Any, metadata: Any = None, *args: Any, **options: Any) -> None:
        output = {"output_type": "display_data", "data": data, "metadata": metadata or {}}
        display_id = (options.get("transient") or {}).get("display_id")
        self.shell.collector.show(output, display_id, options.get("update", False))

    def clear_output(self, wait: bool = False) -> None:
        self.shell.collector.clear(wait)


class _Compiler(CachingCompiler):
    #: The file names for the running cell: its own, then those of cells that its magics run.
    names: list[str]
    #: The source that was last found to be plain Python, with its tree.
    recent: tuple[str, ast.Module | None] = ("", None)

    def ast_parse(self, source: str, *args: Any, **kwargs: Any) -> Any:
        (known, tree), self.recent = self.recent, ("", None)
        return tree if tree and known == source else super().ast_parse(source, *args, **kwargs)

    def get_code_name(self, raw_code: str, transformed_code: str, number: int) -> str:
        self.names.append(self.names[-1].replace(">", "'>"))
        return self.names[-2]


# Libraries choose their notebook behaviour by this class's name, or by its `kernel` attribute.
class ZMQInteractiveShell(InteractiveShell):
    kernel = None
    _asynchronous = False
    collector: outputs.Collector
    compile: Any
    display_formatter: Any

    @classmethod
    def create(cls, module: ModuleType, collector: outputs.Collector) -> "ZMQInteractiveShell":
        config = Config({"HistoryManager": {"enabled": False, "hist_file": ":memory:"}})
        config.IPKernelApp = Config()  # tqdm draws on stderr unless it finds this
        shell = cls.instance(
            config=config,
            user_module=module,
            displayhook_class=_Results,
            display_pub_class=_Displays,
            compiler_class=_Compiler,
        )
        shell.collector = collector
        shell.db = {}  # what `%cd` and `%store` would keep on disk
        shell.compile.names = ["<cell>"]
        warnings.filterwarnings("ignore", "To exit: use")
        return shell

    def run(self, source: str, filename: str, count: int, quiet: bool) -> BaseException | None:
        self.compile.names, self.execution_count = [filename], count
        vars(self.display_formatter).pop("format", None)
        if quiet:  # drawing a figure costs more than the rest of a notebook
            self.display_formatter.format = lambda *args, **kwargs: ({"text/plain": ""}, {})
        done = self.run_cell(source, store_history=True)
        return done.error_before_exec or done.error_in_exec

    def transform_cell(self, raw_cell: str) -> str:
        """Looking for magics means tokenizing, which takes longer than running most cells."""
        words = raw_cell.split(maxsplit=1)
        automagic = raw_cell.strip().count("\n") == 0 and words and self.find_line_magic(words[0])
        if automagic or self.input_transformers_post or not (tree := parsed(raw_cell)):
            return super().transform_cell(raw_cell)
        self.compile.recent = raw_cell, tree
        return raw_cell

    def should_run_async(self, raw_cell: str, **options: Any) -> bool:
        """A kernel runs every cell inside its event loop, which only asynchronous code can tell."""
        self._asynchronous = self._asynchronous or bool(_ASYNCHRONOUS.search(raw_cell))
        return self._asynchronous and len(self.compile.names) == 1  # a magic's cell is inside it

    def showtraceback(self, exc_tuple: Any = None, *args: Any, **kwargs: Any) -> None:
        """Python's own traceback: IPython's takes 30 ms, and colours it for a terminal."""
        error = exc_tuple[1] if exc_tuple else sys.exception()
        if isinstance(error, UsageError):
            self.show_usage_error(error)
        elif error:
            self.collector.outputs.append(error_output(error))

    def showsyntaxerror(self, *args: Any, **kwargs: Any) -> None:
        self.showtraceback()

    def showindentationerror(self) -> None:
        self.showtraceback()

    def _format_exception_for_storage(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
        return {}

    def system(self, cmd: str) -> None:
        if _INSTALLS.search(cmd):
            print("Nothing is installed while a notebook is being scored.")
            return
        with subprocess.Popen(
            self.var_expand(cmd, depth=1),
            shell=True,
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
        self.user_ns["_exit_code"] = command.returncode

    def enable_gui(self, gui: Any = None) -> None:
        pass

    def enable_matplotlib(self, gui: Any = None) -> Any:
        """There is no screen, so `%matplotlib notebook` and the like draw inline too."""
        return super().enable_matplotlib("inline")

    def ask_exit(self) -> None:
        sys.exit()

    def init_virtualenv(self) -> None:
        pass


def error_output(error: BaseException) -> outputs.Output:
    summary = traceback.TracebackException.from_exception(error, limit=-40)
    summary.stack[:] = [frame for frame in summary.stack if not _OURS.search(frame.filename)]
    if isinstance(error, SyntaxError) and (error.filename or "").startswith("<cell"):
        summary.stack.clear()
    lines = [_short(line.rstrip("\n")) for line in summary.format()]
    return outputs.error(type(error).__name__, _short(str(summary)), lines[-200:])


def _short(text: str) -> str:
    return text[:10_000].encode(errors="replace").decode()
