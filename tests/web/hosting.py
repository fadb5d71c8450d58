"""Hosts for the page, and what to do when a test's tools are missing."""

import os
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest


def lacking(reason):
    """CI installs every tool, so there a missing one is a failure."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass


class _Host(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *args):
        """A page that is closed drops its downloads."""


class _BreakingOff(_Quiet):
    def do_GET(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", "100")
        self.end_headers()
        self.wfile.write(b"{")

    do_POST = do_GET


@contextmanager
def _running(handler):
    with _Host(("127.0.0.1", 0), handler) as host:
        Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/"
        finally:
            host.shutdown()


@contextmanager
def hosted(folder):
    """Gives the site's address. Its parent is what is served, so the site is under a sub-path."""
    with _running(partial(_Quiet, directory=folder.parent)) as url:
        yield f"{url}{folder.name}/"


def breaking_off():
    """Gives the address of a server whose every reply begins well, and stops halfway."""
    return _running(_BreakingOff)
