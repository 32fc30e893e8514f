"""A running `playkit studio`, and what a browser would send to it."""

import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from dataclasses import dataclass
from html import unescape
from http.client import HTTPConnection, HTTPMessage
from pathlib import Path
from urllib.parse import urlencode

DUEL = Path(__file__).with_name("duel.yaml").read_text(encoding="utf-8")
PATIENCE_SECONDS = 120
"""Only a failing test waits this long."""


@dataclass
class Answer:
    status: int
    headers: HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    @property
    def codes(self):
        """Of the faults that it lists."""
        return re.findall(r'<li data-code="(.+?)"', self.text)

    def value(self, pattern):
        return unescape(re.search(pattern + r'="(.*?)"', self.text)[1])


class RunningStudio:
    def __init__(self, game, process, log):
        self.game, self.process, self._log = game, process, log
        self._log_read = 0
        greeting = re.search(r"http://127\.0\.0\.1:(\d+)", process.stdout.readline())
        assert greeting, self.complaints()
        self.address, self.port = greeting[0], int(greeting[1])
        self.token = self.get("/").value("data-token")

    def request(self, method, path, headers=None, body=None):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)) as connection:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())

    def get(self, path, headers=None):
        return self.request("GET", path, headers)

    def post(self, path, form=None, headers=None):
        """As the studio's page does. A header given as None is left out."""
        own = {"Content-Type": "application/x-www-form-urlencoded", "X-Playkit-Token": self.token}
        sent = {name: value for name, value in (own | (headers or {})).items() if value is not None}
        return self.request("POST", path, sent, urlencode(form or {}))

    def page_with(self, fragment):
        """The design page, once it holds this text."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while fragment not in (page := self.get("/")).text:
            assert time.monotonic() < deadline, f"The page never showed {fragment}."
            self.get(f"/news?after={page.value('data-revision')}")
        return page

    def seen(self, subject):
        """The version that the editor's form is filled from."""
        return self.get(f"/?edit={subject}").value('name="seen" value')

    def edit(self, subject, fields, seen=None):
        return self.post(f"/edit/{subject}", {"seen": seen or self.seen(subject), **fields})

    def save(self, text):
        """Write the game file, as a text editor would."""
        self.game.write_bytes(text.encode() if isinstance(text, str) else text)

    def load(self, text):
        """Write the game file, and return once the studio has read it, under its default rulings."""
        self.save(text)
        assert self.post("/switches", {"reset": ""}).status == 204

    def complaints(self):
        """What it has written to standard error since the last call."""
        written = Path(self._log.name).read_text(encoding="utf-8")
        fresh, self._log_read = written[self._log_read :], len(written)
        return fresh


@contextmanager
def run_studio(game, *options):
    command = [sys.executable, "-m", "playkit", "studio", str(game), "--no-browser", *options]
    # One test limits the size of its files, and Python would leave bytecode cut short.
    environment = {**os.environ, "PLAYKIT_MESSAGES": "en", "PYTHONDONTWRITEBYTECODE": "1"}
    with (
        tempfile.NamedTemporaryFile() as log,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, env=environment, text=True) as process,
    ):
        try:
            yield RunningStudio(game, process, log)
        finally:
            process.terminate()


def changed(text, old, new):
    assert text.count(old) == 1, old
    return text.replace(old, new)


def tile(page, card):
    return page.locator(f"[id='cards.{card}']")
