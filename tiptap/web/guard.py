"""Who may talk to the server: the Host and Origin checks, the token, and the security headers."""

import hmac
import ipaddress
from dataclasses import dataclass
from urllib.parse import urlsplit

from flask import Response, g, request

from tiptap.web.errors import ApiError
from tiptap.web.page_files import POLICY
from tiptap.web.table.records import Role
from tiptap.web.table.state import Table

# A phone may close its browser at any time, and should find its seat at the next game too.
_COOKIE_SECONDS = 30 * 24 * 3600
HEADERS = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host.lower() == "localhost"


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


@dataclass(frozen=True)
class Guard:
    """Without a `token`, only loopback names are answered. `name` is the host that was bound.

    The token is the game master's. A `table` also admits players, by a token of its own.
    """

    token: str | None = None
    name: str = "localhost"
    table: Table | None = None

    def check(self) -> None:
        host = request.headers.get("Host", "")
        if not self._knows(host):
            raise ApiError(403, "bad-host", "this server does not answer to that host name")
        if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            raise ApiError(403, "bad-origin", "requests from other sites are refused")
        g.role = self._role() if self.token else "master"
        if not g.role:
            raise ApiError(403, "bad-token", "open the whole link that the server printed")

    def _role(self) -> Role | None:
        bearer = request.headers.get("Authorization", "").removeprefix("Bearer ")
        for role, (token, cookie) in self._secrets().items():
            by_link = _same(request.args.get("token"), token) or _same(bearer, token)
            if by_link or _same(request.cookies.get(_cookie_name(role)), cookie):
                return role
        return None

    def _secrets(self) -> dict[Role, tuple[str, str]]:
        """Each role's token and cookie. A table's cookies outlast a restart, as its seats do."""
        token = self.token or ""
        if not self.table:
            return {"master": (token, token)}
        settings = self.table.settings
        return {"master": (token, settings.master_pass), "player": (settings.players_token,) * 2}

    def _knows(self, host: str) -> bool:
        """Whether this Host header is one of ours.

        Another site can point a name of its own at this machine, so unknown names are refused. An
        IP address cannot be abused in that way.
        """
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        opened = self.token is not None and (
            _address(name) is not None or name == self.name.lower()
        )
        return "@" not in host and (opened or is_loopback(name))

    def finish(self, response: Response) -> Response:
        response.headers.update(HEADERS)
        role = g.get("role") if self.token else None
        # Starting a new table changes the cookies, and the game master who did it stays admitted.
        if role and ("token" in request.args or request.endpoint == "table/new"):
            cookie = self._secrets()[role][1]
            response.set_cookie(
                _cookie_name(role), cookie, _COOKIE_SECONDS, httponly=True, samesite="Lax"
            )
        return response


def _same(offered: str | None, secret: str) -> bool:
    return hmac.compare_digest((offered or "").encode(errors="replace"), secret.encode())


def _cookie_name(role: Role) -> str:
    # Cookies ignore ports, and two servers on one machine must not log each other out.
    return f"tiptap-{role}-{request.environ['SERVER_PORT']}"
