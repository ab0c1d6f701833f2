"""The interactive flows, through a real pseudo-terminal and a terminal emulator."""

import os
import re
import sys
import time
from contextlib import suppress

import pexpect
import pyte
import pytest

from autograder.pack.solutions import Solution
from autograder.study.store import Store
from tests.study.helpers import COMMAND, drawn, keys, progress


class Terminal:
    def __init__(self, *args, **env):
        self.screen = pyte.Screen(80, 300)
        self.stream = pyte.Stream(self.screen)
        self.raw = ""
        env = os.environ | {"TERM": "xterm-256color"} | env
        self.child = pexpect.spawn(
            COMMAND[0], [*COMMAND[1:], *args], env=env, dimensions=(300, 80), encoding="utf-8"
        )

    def see(self, pattern):
        """Wait until the screen matches."""
        limit = time.monotonic() + 60
        while not re.search(pattern, text := "\n".join(map(str.rstrip, self.screen.display)), re.S):
            assert time.monotonic() < limit, text.rstrip()
            with suppress(pexpect.TIMEOUT):
                chunk = self.child.read_nonblocking(65536, 0.2)
                self.raw += chunk
                self.stream.feed(chunk)

    def type(self, after, keystrokes):
        """Type at the empty prompt that follows `after`."""
        self.see(rf"{after}.*\n>\s*$")
        self.child.send(keystrokes)

    def status(self):
        self.child.expect(pexpect.EOF)
        self.child.close()
        return self.child.exitstatus


@pytest.fixture
def terminal():
    opened = []
    yield lambda *args, **env: opened.append(Terminal(*args, **env)) or opened[-1]
    for each in opened:
        each.child.close(force=True)


def test_completion_editing_and_ctrl_c(terminal):
    quiz = terminal("quiz", "--item", "card-06")
    quiz.type("Step 1", "X'(Xw - y) + 2lam\t")
    quiz.see(r"2lambda")
    quiz.child.send(" w\x012\r")  # Ctrl-A goes to the start of the line
    quiz.see("✓ Right")
    quiz.type("Step 2", "half an answ\x03")
    quiz.see("1 answer saved")
    assert quiz.status() == 0
    assert re.search(r"\x1b\[[\d;]*32m", quiz.raw)
    assert progress()["reviews"] == 1


def test_no_color_a_pause_after_a_miss_and_ctrl_d(terminal):
    quiz = terminal("quiz", "--item", "drill-05", "--seed", "1", NO_COLOR="1")
    quiz.type("Part 1", keys("drill-05")[0] + "\r")
    quiz.type("Part 2", "99\r")
    quiz.see("Worked solution.*Press Enter to go on")
    quiz.child.send("\r")
    quiz.type("Again", "\x04")
    quiz.see("2 answers saved")
    assert quiz.status() == 0
    assert set(re.findall(r"\x1b\[([\d;]*)m", quiz.raw)) <= {"0", ""}


@pytest.mark.slow
def test_a_coding_task_opens_in_the_editor(terminal, tmp_path):
    source = f"import numpy as np\n{Solution(drawn('ridge')).source()}"
    editor = tmp_path / "editor.py"
    editor.write_text(f"import sys\nopen(sys.argv[1], 'w', encoding='utf-8').write({source!a})")
    quiz = terminal("quiz", "--item", "ridge", EDITOR=f'"{sys.executable}" "{editor}"')
    quiz.type("Press Enter to check it", "\r")
    quiz.see("1 of 1 right")
    assert "def ridge_fit" in Store().reviews()[0].given


def test_a_written_answer_has_several_lines(terminal):
    quiz = terminal("quiz", "--item", "question-17")
    quiz.type("Type your answer", "One thought.\r")
    quiz.see("…")
    quiz.child.send("And another.\r")
    quiz.see("another.\n…")
    quiz.child.send("\r")
    quiz.see("A model answer")
    assert Store().reviews()[0].given == "One thought.\nAnd another."


def test_the_clock_ends_an_interview_at_an_idle_prompt(terminal):
    interview = terminal("interview", "--minutes", "0.03")
    interview.see("Time is up.*Scorecard.*Not finished")
    assert interview.status() == 0
