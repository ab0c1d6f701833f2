import re
from xml.etree import ElementTree

import pytest

from autograder.authoring.verify.run import verify
from autograder.errors import UserError
from autograder.files import BUILTIN_ROOT
from autograder.notebooks.pictures import draw_picture
from autograder.pack.chart import panel_svg
from autograder.pack.library import load_library
from autograder.pack.plot import Curve, Panel


def manuals_pack(root, old="", new=""):
    """A pack with the picture that the manual shows."""
    page = (BUILTIN_ROOT / "docs/pictures.md").read_text("utf-8").replace(old, new)
    declared, script = re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)
    files = {
        "pack.yaml": "format: 2\nid: mine\ntitle: Mine\n",
        "topics/motion.yaml": "id: motion\ntitle: Motion\norder: 1\nprimer: It moves.\n",
        "pictures/braking/picture.yaml": declared,
        "pictures/braking/picture.py": script,
    }
    for name, text in files.items():
        (root / "bank" / name).parent.mkdir(parents=True, exist_ok=True)
        (root / "bank" / name).write_text(text, "utf-8")
    return load_library([root])


def caption(library, picture_id, **positions):
    picture = library.picture(picture_id)
    return draw_picture(library, picture, picture.values_at(positions)).caption


def test_the_manuals_picture_verifies_and_its_slider_keeps_to_its_range(tmp_path):
    library = manuals_pack(tmp_path)
    assert verify(library, library.roots).faults == []
    assert "**7 m**" in caption(library, "braking-distance")
    assert "**114 m**" in caption(library, "braking-distance", speed=999)


def test_verify_finds_a_script_that_fails_at_one_end(tmp_path):
    library = manuals_pack(tmp_path, "[speed**2 / 14]", "[1 / speed]")
    (fault,) = verify(library, library.roots).faults
    assert re.search(r"picture\.yaml.*ZeroDivisionError", fault)


def test_a_slider_that_starts_outside_its_range_is_refused_at_its_line(tmp_path):
    with pytest.raises(UserError, match=r"picture\.yaml:6: A slider needs"):
        manuals_pack(tmp_path, "start: 10", "start: 50")


def test_the_built_in_pictures_show_what_their_texts_claim():
    library = load_library()

    def numbers(picture_id, **positions):
        return [
            float(n)
            for n in re.findall(r"\*\*([\d.]+)\*\*", caption(library, picture_id, **positions))
        ]

    train, test = zip(*(numbers("polynomial-degree", degree=d) for d in (1, 5, 15)), strict=True)
    assert train[0] > train[1] > train[2]
    assert test[0] > test[1] < test[2]
    before, peak, after = (numbers("double-descent", p=place)[1] for place in (1, 9, 39))
    assert after < before < peak
    assert numbers("ridge-and-lasso-paths", lam=99) == [6, 0]
    assert "lasso gives **(1.21, 0.00)**" in caption(library, "l1-diamond")
    assert caption(library, "folds", k=99, shuffle=0) == caption(library, "folds", k=99, shuffle=5)


def test_a_chart_leaves_gaps_for_values_that_have_no_place_and_escapes_its_labels():
    curve = Curve([1, 2, 3, 4, 5], [1, float("inf"), 10, -1, 100])
    svg = panel_svg(Panel("<b>", [curve], x_label="a < b", log_y=True))
    assert "a < b" in ElementTree.fromstring(svg).itertext()
    assert not re.search("nan|inf", svg)
