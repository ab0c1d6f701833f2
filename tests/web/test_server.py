from urllib.parse import urlsplit

import psutil
import pytest

from autograder.errors import UserError
from autograder.web.access import Access
from tests.commands import ROOT
from tests.web.helpers import fetch, serving


@pytest.fixture(scope="module")
def address():
    with serving("--base-url", "/user/ada/{port}/", module="tests.web.echo", cwd=ROOT) as printed:
        yield printed


@pytest.fixture
def query(address):
    return f"?{urlsplit(address).query}"


def test_it_listens_on_loopback_only(address):
    sockets = [s for child in psutil.Process().children() for s in child.net_connections()]
    own = {s.laddr.ip for s in sockets if s.laddr.port == urlsplit(address).port}
    assert own == {"127.0.0.1"}


@pytest.mark.parametrize("path", ["/", "/?token=", "/?token=%C3%A9", "/?launch=", "/other"])
def test_it_demands_the_token(address, path):
    assert fetch(address, path).status == 403


@pytest.mark.parametrize(
    "headers",
    [{"Host": "other.example"}, {"Origin": "null"}, {"Origin": "http://127.0.0.1:1"}],
)
def test_other_sites_are_refused_even_with_the_token(address, query, headers):
    assert fetch(address, f"/double{query}", "2", **headers).status == 403
    assert fetch(address, "/static/web/look.css", **headers).status == 403


def test_a_proxy_may_keep_or_remove_the_prefix(address, query):
    prefix = urlsplit(address).path
    assert prefix == f"/user/ada/{urlsplit(address).port}/"
    assert [fetch(address, f"{start}double{query}", "2").text for start in (prefix, "/")] == [
        "4"
    ] * 2


def test_errors_are_sentences(address, query):
    assert fetch(address, f"/double{query}", "-1").text == "It is negative."
    assert fetch(address, f"/double{query}", "{").status == 400
    assert fetch(address, f"/other{query}").text == "There is no such page."


def test_a_hub_is_let_in_by_its_address():
    access = Access("https://hub.example/user/ada/proxy/1/")
    assert access.address(1).startswith("https://hub.example/user/ada/proxy/1/?token=")
    assert access.refusal("hub.example", "https://hub.example") is None
    assert access.refusal("localhost:1", "https://hub.example") is None
    assert access.refusal("hub.example", "https://other.example")
    with pytest.raises(UserError, match="must begin"):
        Access("hub.example/user")


def test_the_launch_address_works_once():
    access = Access()
    code = access.launch_address(1).partition("launch=")[2]
    assert [access.use_launch_code(code) for _ in range(2)] == [True, False]


def test_a_page_calls_the_server_and_runs_nothing_inline(address, page):
    page.goto(address)
    assert page.evaluate("import('./static/web/request.js').then(m => m.post('double', 21))") == 42
    assert page.evaluate("document.fonts.load('1em \"drillbook math\"').then(f => f.length)") == 1
    with pytest.raises(Exception, match="Content Security Policy"):
        page.add_script_tag(content="window.ran = true")
