"""Who may talk to the server: the Host and Origin checks, the token, and the security headers."""

import hmac
import ipaddress
from dataclasses import dataclass
from urllib.parse import urlsplit

from flask import Response, request

from tiptap.web.errors import ApiError

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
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
    """Without a `token`, only loopback names are answered. `name` is the host that was bound."""

    token: str | None = None
    name: str = "localhost"

    def check(self) -> None:
        host = request.headers.get("Host", "")
        if not self._knows(host):
            raise ApiError(403, "bad-host", "this server does not answer to that host name")
        if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            raise ApiError(403, "bad-origin", "requests from other sites are refused")
        if self.token:
            bearer = request.headers.get("Authorization", "").removeprefix("Bearer ")
            offered = (request.args.get("token"), request.cookies.get(self._cookie), bearer)
            if not any(map(self._is_token, offered)):
                raise ApiError(403, "bad-token", "open the whole link that the server printed")

    def _knows(self, host: str) -> bool:
        """Another site can point a name of its own at this machine, but never an address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        opened = self.token is not None and (
            _address(name) is not None or name == self.name.lower()
        )
        return "@" not in host and (opened or is_loopback(name))

    def _is_token(self, offered: str | None) -> bool:
        return bool(offered and self.token) and hmac.compare_digest(
            (offered or "").encode(errors="replace"), (self.token or "").encode()
        )

    @property
    def _cookie(self) -> str:
        # Cookies ignore ports, and two servers on one machine must not log each other out.
        return f"tiptap-{request.environ['SERVER_PORT']}"

    def finish(self, response: Response) -> Response:
        response.headers.update(HEADERS)
        if self.token and self._is_token(request.args.get("token")):
            response.set_cookie(self._cookie, self.token, httponly=True, samesite="Lax")
        return response
