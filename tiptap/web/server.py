"""Binds the application to a port with waitress, and works out the addresses to share."""

import errno
import json
import logging
import os
import secrets
import socket
from typing import Any

import waitress
from waitress.channel import HTTPChannel
from waitress.task import ErrorTask

from tiptap import Glossary, TipTapError, translate
from tiptap.web.app import MAX_REQUEST_BYTES, create_app
from tiptap.web.errors import error_view
from tiptap.web.guard import HEADERS, Guard, is_loopback

_EVERYWHERE = ("0.0.0.0", "::")
_THREADS = 6


class _JsonErrorTask(ErrorTask):  # type: ignore[misc]
    """Waitress refuses some requests before Flask sees them, and would answer in plain text."""

    def execute(self) -> None:
        error = self.request.error
        body = json.dumps(error_view(error.reason.lower().replace(" ", "-"), error.reason)).encode()
        self.status = f"{error.code} {error.reason}"
        self.response_headers += [("Content-Type", "application/json"), *HEADERS.items()]
        self.set_close_on_finish()
        self.content_length = len(body)
        self.write(body)


class _Channel(HTTPChannel):  # type: ignore[misc]
    error_task_class = _JsonErrorTask


class Server:
    """Listens from the moment that it is made. Beyond loopback, it asks for a token."""

    def __init__(self, host: str, port: int, glossary: Glossary | None = None) -> None:
        self.host = host
        self.token = None if is_loopback(host) else secrets.token_urlsafe(16)
        listener = _bind(host, port)
        self.port: int = listener.getsockname()[1]
        # A queue is no news when ten people type at once.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        # The first keystroke should not wait for the vocabulary and the grammar to load.
        translate(translate("the guard eats", glossary=glossary).taps or "", glossary=glossary)
        self._server: Any = waitress.create_server(
            create_app(Guard(self.token, host), glossary),
            sockets=[listener],
            threads=_THREADS,
            ident="tiptap",
            # Reading on a little past the limit lets the client finish sending and see the error.
            max_request_body_size=8 * MAX_REQUEST_BYTES,
        )
        self._server.channel_class = _Channel

    def url(self, host: str) -> str:
        name = f"[{host}]" if ":" in host else host
        return f"http://{name}:{self.port}/" + (f"?token={self.token}" if self.token else "")

    @property
    def own_url(self) -> str:
        loopback = dict(zip(_EVERYWHERE, ("127.0.0.1", "::1"), strict=True))
        return self.url(loopback.get(self.host, self.host))

    def shared_urls(self) -> list[str]:
        """Where a phone can reach the server, likeliest first."""
        if self.host not in _EVERYWHERE:
            return [self.own_url]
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
        return [self.url(each) for each in usable] or [self.own_url]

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
        cause = os.strerror(number) if number and number > 0 else "this machine has no such address"
        raise TipTapError(f"cannot listen on {host}, port {port}: {cause}") from None
