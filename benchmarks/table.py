"""A game master sends to twelve phones while they type: python benchmarks/table.py"""

import json
import os
import re
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any
from urllib.parse import urlencode

from processes import TIPTAP

PHONES, MESSAGES, SECONDS_APART, TYPISTS = 12, 100, 0.2, 4
TEXT = "Two old guards are behind me. Take the gold and run!"


class Browser:
    def __init__(self, port: int, token: str) -> None:
        self._connection = HTTPConnection("127.0.0.1", port, timeout=30)
        self._headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}

    def ask(self, route: str, **fields: object) -> Any:
        body = json.dumps(fields) if fields else None
        self._connection.request("POST" if fields else "GET", f"/api/{route}", body, self._headers)
        reply = self._connection.getresponse()
        if reply.status != 200:
            raise RuntimeError(reply.read())
        return json.load(reply)


def wait_for_all(phone: Browser, seat: str) -> list[float]:
    """When each message arrived."""
    arrived, position = list[float](), {"id": "", "since": 0}
    while len(arrived) < MESSAGES:
        news = phone.ask(f"table/news?{urlencode({**position, 'seat': seat})}")
        arrived += [time.perf_counter()] * len(news["entries"])
        position = {"id": news["id"], "since": news["version"]}
    return arrived


def type_away(phone: Browser, done: Event) -> list[float]:
    taken = list[float]()
    while not done.wait(0.1):
        started = time.perf_counter()
        phone.ask("translate", text=TEXT[: len(taken) % len(TEXT) + 1])
        taken.append(time.perf_counter() - started)
    return taken


def show(what: str, seconds: list[float]) -> None:
    slow = quantiles(seconds, n=20)[-1]
    print(f"{what}: median {1000 * median(seconds):.0f} ms, 95th percentile {1000 * slow:.0f} ms")


def measure(port: int, master: Browser) -> None:
    token = master.ask("table/links")["links"][0].split("token=")[1]
    seats = [f"the secret of seat {number}" for number in range(PHONES)]
    for seat in seats:
        Browser(port, token).ask("table/join", seat=seat, name=seat)
    garbled = [seat["id"] for seat in master.ask("table/log")["seats"][:3]]
    done, sent = Event(), []
    with ThreadPoolExecutor(PHONES + TYPISTS) as pool:
        phones = [pool.submit(wait_for_all, Browser(port, token), seat) for seat in seats]
        typists = [pool.submit(type_away, Browser(port, token), done) for _ in range(TYPISTS)]
        try:
            for _ in range(MESSAGES):
                time.sleep(SECONDS_APART)
                sent.append(time.perf_counter())
                master.ask("table/send", text=TEXT, garbled=garbled)
        finally:
            done.set()
        arrivals = zip(sent, *(phone.result() for phone in phones), strict=True)
        show("until all have it", [max(arrived) - start for start, *arrived in arrivals])
        show("translating meanwhile", [each for typist in typists for each in typist.result()])
    print("no request failed")


def main() -> None:
    command = [*TIPTAP, "serve", "--host", "--no-browser", "--port", "0"]
    with TemporaryDirectory() as home:
        env = os.environ | {"TIPTAP_HOME": home}
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as server:
            assert server.stdout
            ((port, token),) = re.findall(r":(\d+)/\?token=(\S+)", server.stdout.readline())
            try:
                measure(int(port), Browser(int(port), token))
            finally:
                server.kill()


if __name__ == "__main__":
    main()
