"""`tiptap serve`."""

import sys
import threading
import webbrowser
from typing import TYPE_CHECKING

import click

from tiptap.cli import options, report

if TYPE_CHECKING:
    from tiptap import Glossary

_DEFAULT_PORT = 8745


@click.command("serve")
@click.option(
    "--host",
    is_flag=False,
    flag_value="0.0.0.0",
    default="127.0.0.1",
    metavar="[ADDRESS]",
    help="Open the page and its table to phones on this network, behind a token.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=_DEFAULT_PORT,
    show_default=True,
    metavar="N",
    help="0 picks a free one.",
)
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@options.glossary
def command(host: str, port: int, no_browser: bool, glossary: "Glossary | None") -> None:
    """Open the web page, for a laptop or the phones at your table.

    \b
    Examples:
      tiptap serve
      tiptap serve --host 0.0.0.0
      tiptap serve --glossary campaign.toml --glossary crew
    """
    from tiptap.web.server import Server

    server = Server(host or "0.0.0.0", port, glossary)
    report.show(f"Tip Tap is at {server.own_url}")
    if server.token:
        import segno

        report.show("That link is the game master's. On another device, it is:")
        report.show("\n".join(f"  {url}" for url in server.shared_urls()))
        urls = server.players_urls()
        report.show("Players on this network can scan the code, or open:\n  " + "\n  ".join(urls))
        segno.make(urls[0], micro=False).terminal(sys.stdout, compact=True, border=2)
    if server.warning:
        report.tell(server.warning)
    report.tell("Ctrl-C stops the server.")
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=[server.own_url], daemon=True).start()
    server.run()
