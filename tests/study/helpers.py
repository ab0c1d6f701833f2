import json
import os
import re
import subprocess
import sys
from datetime import datetime

from click.testing import CliRunner

from autograder.cli import asking
from autograder.cli.main import drillbook
from autograder.pack.draw import draw
from autograder.pack.library import load_library
from autograder.study import clock
from autograder.study.record import ItemAttempt, verdict_on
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
    ItemAttempt(Store(), item_id, "quiz", 1).record(
        verdict_on("part", 1, float(right)), clock.now()
    )


def write_pack(root, item_id="my-sum", part="sum", prompt="What is $2 + 3$?", key=5):
    (root / "bank").mkdir(parents=True, exist_ok=True)
    (root / "bank/pack.yaml").write_text("format: 1\ntitle: Mine\n")
    text = PACK_ITEM.format(id=item_id, part=part, prompt=prompt, key=key)
    (root / "bank/item.yaml").write_text(text, encoding="utf-8")
    return root


def reference_code(item):
    return f"import numpy as np\n{item.parts[0].key_text(item)}"


class SimulatedLearner:
    """Answers whatever the terminal asks. `knows(item)` decides whether rightly."""

    def __init__(self, monkeypatch, folder, knows=lambda item: True, on_line=lambda: None):
        self.knows, self.folder, self.on_line = knows, folder, on_line
        self.asked = []
        play = asking.TerminalPlayer.play

        def spied(player, dialogue):
            self.dialogue, self.player = dialogue, player
            play(player, dialogue)

        monkeypatch.setattr(asking.TerminalPlayer, "play", spied)
        monkeypatch.setattr(asking, "read_line", self._next_line)

    def _next_line(self, prompt, words, deadline):
        self.on_line()
        wanted = self.dialogue.wanted
        if wanted in ("confirm", "line"):
            return ""
        item, part = self.dialogue.asked.item, self.dialogue.part
        if wanted == "rubric":
            return "all" if self.knows(item) else "none"
        self.asked.append(item.id)
        if wanted == "written":
            return "In my own words."
        if wanted == "code":
            (self.folder / "mine.py").write_text(reference_code(item), "utf-8")
            return str(self.folder / "mine.py")
        if self.knows(item):
            return part.key_text(item)
        wrong = [text for text in part.wrong_answers() if not part.only_form_is_wrong(item, text)]
        give_up = "explain" if self.dialogue.gives_feedback else "skip"
        return next((text for text in wrong if part.judge(item, text).status == "wrong"), give_up)
