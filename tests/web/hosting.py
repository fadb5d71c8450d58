"""A plain file host, and what to do when a test's tools are missing."""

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


@contextmanager
def hosted(folder):
    """Gives the site's address. Its parent is what is served, so the site is under a sub-path."""
    with _Host(("127.0.0.1", 0), partial(_Quiet, directory=folder.parent)) as host:
        Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/{folder.name}/"
        finally:
            host.shutdown()
