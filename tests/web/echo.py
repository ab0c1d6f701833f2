"""The smallest app: a page, and a call that doubles a number."""

import click

from autograder.cli.serving import run_server, server_options
from autograder.errors import UserError
from autograder.web.handlers import Handler
from autograder.web.server import WebApp


class Home(Handler):
    def get(self):
        self.send_page("web/base.html.j2")


class Double(Handler):
    def post(self):
        if (number := self.read_json(int)) < 0:
            raise UserError("It is negative.")
        self.send_json(2 * number)


@click.command()
@server_options
def main(**server):
    run_server(WebApp({"": Home, "double": Double}, usual_port=0), **server)


if __name__ == "__main__":
    main()
