"""Binds the application to a port with waitress, and works out the addresses to share."""

import errno
import logging
import os
import secrets
import socket
from typing import Any

import waitress

from tiptap import Glossary, TipTapError, translate
from tiptap.api.learning import home_folder
from tiptap.web.app import MAX_REQUEST_BYTES, create_app
from tiptap.web.guard import Guard, is_loopback
from tiptap.web.table.state import MOST_WAITING, Table
from tiptap.web.table.storage import Storage

_EVERYWHERE = ("0.0.0.0", "::")
_THREADS = 6
# Each phone keeps up to six connections open.
_CONNECTIONS = 400


class Server:
    """The web server, which listens from the moment that it is made.

    Beyond loopback it asks for a token, and keeps a table. If that table cannot be saved, `warning`
    tells why.
    """

    def __init__(self, host: str, port: int, glossary: Glossary | None = None) -> None:
        self.host = host
        self.token = None if is_loopback(host) else secrets.token_urlsafe(16)
        listener = _bind(host, port)
        self.port: int = listener.getsockname()[1]
        self.warning: str | None = None
        self.table = self._open_table() if self.token else None
        # waitress warns whenever requests queue up, which is normal when ten people type at once.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        # The first keystroke should not wait for the vocabulary and the grammar to load.
        translate(translate("the guard eats", glossary=glossary).taps or "", glossary=glossary)
        self._server: Any = waitress.create_server(
            create_app(Guard(self.token, host, self.table), glossary, self.players_urls),
            sockets=[listener],
            threads=_THREADS + (MOST_WAITING if self.table else 0),
            connection_limit=_CONNECTIONS,
            ident="tiptap",
            # waitress accepts more than our own limit, so that a client can finish sending and then
            # see our error.
            max_request_body_size=8 * MAX_REQUEST_BYTES,
        )

    def _open_table(self) -> Table:
        try:
            return Table(Storage(home_folder() / f"table-{self.port}.sqlite3"))
        except TipTapError as error:
            self.warning = f"{error}. Tonight's table will end when the server stops."
            return Table(Storage(None))

    def url(self, host: str, token: str | None) -> str:
        name = f"[{host}]" if ":" in host else host
        return f"http://{name}:{self.port}/" + (f"?token={token}" if token else "")

    @property
    def own_url(self) -> str:
        loopback = dict(zip(_EVERYWHERE, ("127.0.0.1", "::1"), strict=True))
        return self.url(loopback.get(self.host, self.host), self.token)

    def shared_urls(self) -> list[str]:
        """The game master's link, for another device."""
        return [self.url(host, self.token) for host in self._addresses()]

    def players_urls(self) -> list[str]:
        token = self.table.settings.players_token if self.table else None
        return [self.url(host, token) for host in self._addresses()]

    def _addresses(self) -> list[str]:
        """Where a phone can reach the server, likeliest first."""
        if self.host not in _EVERYWHERE:
            return [self.host]
        import ifaddr

        addresses = [
            ip.ip
            for adapter in ifaddr.get_adapters()
            for ip in adapter.ips
            if isinstance(ip.ip, str)
        ]
        usable = [
            each for each in addresses if not is_loopback(each) and not each.startswith("169.254.")
        ]
        # Home networks come before those of containers and VPNs.
        usable.sort(key=lambda each: not each.startswith("192.168."))
        return usable or ["127.0.0.1"]

    def run(self) -> None:
        self._server.run()


def _bind(host: str, port: int) -> socket.socket:
    try:
        if ":" in host:
            return socket.create_server(
                (host, port), family=socket.AF_INET6, dualstack_ipv6=host == "::"
            )
        return socket.create_server((host, port))
    except (OSError, ValueError, TypeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            raise TipTapError(
                f"port {port} is in use; stop what is using it, or choose another with --port"
            ) from None
        # Each system numbers an unknown address in its own way, which strerror would misname.
        denied = isinstance(error, PermissionError)
        cause = os.strerror(errno.EACCES) if denied else "this machine has no such address"
        raise TipTapError(f"cannot listen on {host}, port {port}: {cause}") from None
