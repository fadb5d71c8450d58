"""Ten clients type at once into a server on loopback: python benchmarks/typing_clients.py"""

import json
import re
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from random import Random
from statistics import quantiles

from performers import random_sentence
from processes import TIPTAP

import tiptap

CLIENTS, SECONDS, KEYS_A_SECOND = 10, 20, 10


def type_away(port: int, seed: int) -> list[tuple[float, int]]:
    """Send every prefix of one message after another. Gives each request's seconds and status."""
    random, connection, results = Random(seed), HTTPConnection("127.0.0.1", port), []
    messages = [
        tiptap.translate(" ".join(random_sentence(random)), source="gloss") for _ in range(60)
    ]
    texts = [random.choice([each.english, each.taps]) or "" for each in messages]
    prefixes = [text[:end] for text in texts for end in range(1, len(text) + 1)]
    for prefix in prefixes[: SECONDS * KEYS_A_SECOND]:
        time.sleep(random.uniform(0, 2 / KEYS_A_SECOND))
        started = time.perf_counter()
        connection.request(
            "POST",
            "/api/translate",
            json.dumps({"text": prefix}),
            {"Content-Type": "application/json"},
        )
        response = connection.getresponse()
        response.read()
        results.append((time.perf_counter() - started, response.status))
    connection.close()
    return results


if __name__ == "__main__":
    with subprocess.Popen(
        [*TIPTAP, "serve", "--port", "0", "--no-browser"], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            port = int(re.findall(r":(\d+)/", server.stdout.readline() if server.stdout else "")[0])
            with ThreadPoolExecutor(CLIENTS) as pool:
                results = [
                    each
                    for client in pool.map(type_away, [port] * CLIENTS, range(CLIENTS))
                    for each in client
                ]
        finally:
            server.terminate()
    cuts = quantiles((1000 * seconds for seconds, _ in results), n=100)
    errors = sum(status != 200 for _, status in results)
    print(f"{len(results)} sent: median {cuts[49]:.1f} ms, 95th {cuts[94]:.1f} ms, {errors} errors")
