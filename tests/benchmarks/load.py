"""Bounded load on a server of our own, over loopback, with wrk."""

import re
import statistics
import subprocess
import tempfile
from urllib.parse import urlencode

from tests.services.site import BROWSER

CONNECTIONS = 32
ROUNDS = 3
SECONDS = 1

_POST = """
wrk.method, wrk.body = "POST", "{body}"
wrk.headers["Content-Type"], wrk.headers["HX-Request"] = "application/x-www-form-urlencoded", "true"
"""
_COUNTING = """
local count = 0
function request()
  count = count + 1
  return wrk.format(nil, nil, nil, wrk.body .. "&{field}=" .. count)
end
"""


def requests_per_second(server, path="/", form=None, *, counting=""):
    """`counting` names a further field of the form, which numbers the requests."""
    command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{SECONDS}s"]
    command += ["-H", "Accept-Encoding: gzip", "-H", f"User-Agent: {BROWSER}"]
    with tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
        if form is not None:
            numbering = _COUNTING.format(field=counting) if counting else ""
            print(_POST.format(body=urlencode(form)), numbering, file=script, flush=True)
            command += ["-s", script.name]
        output = subprocess.check_output([*command, server.url + path], text=True)
    assert "Non-2xx" not in output, output
    assert "Socket errors" not in output, output
    return float(re.search(r"Requests/sec:\s+([\d.]+)", output)[1])


def compare(work, peer, rounds=ROUNDS):
    """The medians of the ratio and of each rate. They take turns, so both meet the same noise."""
    _warm_up, *rates = [(work(), peer()) for _ in range(rounds + 1)]
    ratios = [(ours / theirs, ours, theirs) for ours, theirs in rates]
    return tuple(map(statistics.median, zip(*ratios, strict=True)))
