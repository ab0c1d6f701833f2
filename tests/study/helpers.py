import json
import os
import re
import subprocess
import sys
from datetime import datetime

from click.testing import CliRunner

from autograder.cli import asking, rounds
from autograder.cli.main import drillbook
from autograder.kinds.code import CodePart
from autograder.kinds.prose import ProsePart
from autograder.pack.draw import draw
from autograder.pack.library import load_library
from autograder.pack.solutions import Solution
from autograder.study.record import Attempt, verdict_on
from autograder.study.store import Store

COMMAND = [sys.executable, "-m", "autograder"]
RAW_LATEX = re.compile(r"\\[A-Za-z|,;{]|\$|[\^_]\{|\b(frac|mathrm|operatorname|mathbb)\b")

PACK_ITEM = """\
id: {id}
kind: drill
title: A sum
topic: ridge
parts:
  - id: {part}
    kind: number
    prompt: {prompt}
    key: {key}
    exact: true
    mistakes:
      - {{id: multiplied, answer: 6, advice: That is the product.}}
"""


def instant(text):
    return datetime.fromisoformat(text).timestamp()


def invoke(*args, lines=()):
    """The command in this process, with piped input."""
    typed = "".join(f"{line}\n" for line in lines)
    result = CliRunner().invoke(drillbook, list(map(str, args)), typed, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def spawn(*args, typed=b"", **env):
    command = [*COMMAND, *map(str, args)]
    return subprocess.run(command, input=typed, capture_output=True, env=os.environ | env)


def flat(output):
    return " ".join(output.split())


def progress(*args):
    return json.loads(invoke("progress", "--json", *args))


def drawn(item_id, seed="1"):
    return draw(load_library().item(item_id), seed)


def keys(item_id, seed="1"):
    item = drawn(item_id, seed)
    return [part.key_text(item) for part in item.parts]


def review(item_id, right=True):
    Attempt(Store(), item_id, "quiz", 1).record(verdict_on("part", 1, float(right)))


def write_pack(root, item_id="my-sum", part="sum", prompt="What is $2 + 3$?", key=5):
    (root / "bank").mkdir(parents=True, exist_ok=True)
    (root / "bank/pack.yaml").write_text("format: 1\ntitle: Mine\n")
    text = PACK_ITEM.format(id=item_id, part=part, prompt=prompt, key=key)
    (root / "bank/item.yaml").write_text(text, encoding="utf-8")
    return root


class SimulatedLearner:
    """Answers whatever the real dialogue poses. `knows(item)` decides whether rightly."""

    def __init__(self, monkeypatch, folder, knows=lambda item: True, on_line=lambda: None):
        self.knows, self.folder, self.on_line = knows, folder, on_line
        self.asked = []
        self.script = []
        for name in ("answer", "self_score", "derive"):
            monkeypatch.setattr(asking.Asker, name, self._spy(getattr(asking.Asker, name)))
        monkeypatch.setattr(asking, "read_line", self._next_line)
        monkeypatch.setattr(rounds, "read_line", lambda prompt: "n")

    def _spy(self, method):
        def spied(asker, *args):
            self.script = getattr(self, f"_{method.__name__}")(asker.item, *args)
            return method(asker, *args)

        return spied

    def _next_line(self, prompt, words, deadline):
        self.on_line()
        return self.script.pop(0)

    def _answer(self, item, part):
        self.asked.append(item.id)
        if isinstance(part, ProsePart):
            return ["In my own words."]
        if isinstance(part, CodePart):
            path = self.folder / "mine.py"
            path.write_text(f"import numpy as np\n{Solution(item).source()}", "utf-8")
            return [str(path)]
        if self.knows(item):
            return [part.key_text(item)]
        return [*list(part.wrong_answers())[:1], "explain", "skip"]

    def _self_score(self, item, part, rubric):
        return ["all" if self.knows(item) else "none"]

    def _derive(self, item):
        return [""]
