"""`drillbook site`, served as plain files under a sub-path, in a real browser."""

import json
import shutil
import subprocess

import pytest
from filelock import FileLock

from autograder.app.site import write_site
from autograder.errors import UserError
from autograder.pack.library import load_library
from autograder.pack.solutions import Solution
from autograder.study.store import Store
from autograder.study.transfer import exported
from tests.app.helpers import Visitor, hosting
from tests.study.helpers import COMMAND, drawn, invoke, keys, reference_code, write_pack
from tests.web.helpers import serving

SCORED = ("item", "part", "given", "status", "score", "self_scored", "hints", "mistakes", "rating")


def build(folder, *options):
    done = subprocess.run([*COMMAND, "site", folder, *options], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def host_folder(tmp_path_factory, worker_id):
    """Holds the site as `learn/`. It is built once, however many processes run the tests."""
    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "host"
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            assert "`sklearn-pipeline` needs scikit-learn" in build(folder / "learn")
    return folder


def scored(export):
    return [[review[name] for name in SCORED] for review in export["reviews"]]


def test_the_same_answers_score_the_same_in_the_terminal_the_app_and_the_site(
    browser, host_folder, tmp_path, monkeypatch
):
    ridge = drawn("ridge")
    wrong_code = f"import numpy as np\n{Solution(ridge).source('penalized-intercept')}"
    wrong_number = next(iter(drawn("drill-05").parts[1].wrong_answers()))
    # An empty reply is a press of Next, which piped input does without.
    replies = [
        *("2 +* (", keys("drill-05")[0], "undo", "hint", keys("drill-05")[0], wrong_number, ""),
        *("It damps the weak directions.", "1 3", *keys("question-17")[1:], "", ""),
        *(*keys("card-06"), "X'y", "explain", ""),
        *(wrong_code, reference_code(ridge), ""),
        *(keys("drill-05", "1+")[1], ""),
    ]
    items = "drill-05,question-17,card-06,ridge"

    files = {wrong_code: tmp_path / "wrong.py", reference_code(ridge): tmp_path / "right.py"}
    for source, path in files.items():
        path.write_text(source, "utf-8")
    lines = [files.get(reply, reply) for reply in replies if reply]
    invoke("quiz", "--item", items, "--seed", 1, "--from-memory", lines=lines)
    expected = scored(json.loads(exported(Store())))
    assert {row[-1] for row in expected} == {None, 1, 2}
    assert expected[-1][:2] == ["drill-05", drawn("drill-05").parts[1].id]

    monkeypatch.setenv("DRILLBOOK_HOME", str(tmp_path / "other"))
    with serving("app") as app, hosting(host_folder) as host:
        for address in (app, f"{host}learn/"):
            route = f"quiz?item={items}&seed=1&from_memory=true"
            learner = Visitor(browser.new_context(), address, route)
            for reply in replies:
                learner.reply(reply)
            assert "Round finished" in learner.text()
            assert scored(learner.export()) == expected


def test_a_first_visit_then_offline_with_an_endless_loop(browser, host_folder):
    context = browser.new_context()
    asked = []
    context.on("request", lambda request: asked.append(request.url))
    with hosting(host_folder) as host:
        held = []
        context.route("**/worker.js", lambda route: held.append(route), times=1)
        learner = Visitor(context, f"{host}learn/")
        assert learner.text(".part")  # before Python has even been fetched
        while not held:
            learner.page.wait_for_timeout(50)
        held[0].continue_()
        learner.reply("explain")
        learner.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    assert all(url.removeprefix("blob:").startswith(host) for url in asked)

    learner.reload()  # the host is gone
    assert "THE ANSWER" in learner.text()
    learner.go("picture/l1-diamond")
    learner.page.get_by_role("slider").first.press("End")
    learner.page.get_by_text("(0.00, 0.00)", exact=True).wait_for()
    learner.go("quiz?item=sklearn-pipeline")
    with learner.page.expect_download() as download:
        learner.click("Download the notebook")
    assert download.value.suggested_filename.endswith(".ipynb")

    learner.go("quiz?item=ridge")
    learner.page.clock.install()
    learner.write_code("while True: pass")
    learner.page.keyboard.press("Control+Enter")
    while learner.page.locator("[aria-busy]").count():
        learner.page.clock.fast_forward(11_000)
        learner.page.wait_for_timeout(200)
    assert "stopped after 10 seconds" in learner.text(".feedback")
    assert len(learner.export()["reviews"]) == 1


def test_two_tabs_an_import_and_a_new_version_lose_nothing(browser, host_folder, tmp_path):
    invoke("quiz", "--item", "drill-01", lines=["explain"])
    invoke("progress", "--export", tmp_path / "terminal.json")
    shutil.copytree(host_folder, tmp_path / "host")
    context = browser.new_context()
    with hosting(tmp_path / "host") as host:
        address = f"{host}learn/"
        first = Visitor(context, address, "quiz?item=drill-05&seed=1")
        second = Visitor(context, address, "quiz?item=card-06&seed=1")
        for drill_key, card_key in zip(keys("drill-05"), keys("card-06"), strict=False):
            first.page.fill("[name=text]", drill_key)
            second.page.fill("[name=text]", card_key)
            for tab in (first, second):
                tab.page.keyboard.press("Enter")
            for tab in (first, second):
                tab.settle()
        first.go("progress")
        first.page.set_input_files("[type=file]", tmp_path / "terminal.json")
        first.page.get_by_text("5 answers saved").wait_for()
        first.page.evaluate("navigator.serviceWorker.ready.then(() => {})")

        pack = write_pack(tmp_path / "pack")
        (pack / "bank/pack.yaml").write_text("format: 2\nid: mine\ntitle: Mine\n")
        (pack / "bank/topics").mkdir()
        (pack / "bank/topics/t.yaml").write_text("id: ridge\ntitle: Sums\norder: 1\nprimer: Add.\n")
        assert "Any visitor can read them" in build(tmp_path / "host/learn", "--pack", pack)
        first.go("quiz?item=drill-02")
        first.reload()
        first.go("quiz?item=my-sum")
        first.reply("5")
        second.reply(keys("card-06")[2])  # this tab still runs the old version
        (tmp_path / "site.json").write_text(json.dumps(first.export()))
    assert "Imported 6 answers; 1 were here" in invoke(
        "progress", "--import", tmp_path / "site.json"
    )


@pytest.mark.slow
def test_the_site_is_small(host_folder):
    sizes = {path: path.stat().st_size for path in host_folder.rglob("*") if path.is_file()}
    for_code = sum(size for path, size in sizes.items() if path.parent.name == "editor")
    assert sum(sizes.values()) - for_code < 15e6
    assert sum(sizes.values()) < 40e6


def test_a_pack_goes_in_only_when_it_is_named(tmp_path, monkeypatch):
    def refuse(library, folder):
        raise UserError(f"{len(library.own_roots)} own")

    monkeypatch.setattr("autograder.app.site.write_site", refuse)
    pack = write_pack(tmp_path / "pack")
    monkeypatch.setenv("DRILLBOOK_PACKS", str(pack))
    for words, count in [
        (["site"], 0),
        (["site", "--pack", pack], 1),
        (["--pack", pack, "site"], 1),
    ]:
        with pytest.raises(UserError, match=f"{count} own"):
            invoke(*words, tmp_path / "site")


def test_another_site_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("Mine")
    with pytest.raises(UserError, match="holds another site"):
        write_site(load_library(), tmp_path)
