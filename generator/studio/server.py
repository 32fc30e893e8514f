"""Serving the studio, to this machine only."""

from __future__ import annotations

import errno
import logging
import os
import socket
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from waitress.server import create_server

from generator.studio.app import create_app
from generator.studio.studio import Studio
from rules.findings import fault
from rules.messages import Catalog

say = Catalog(__file__)

HOST = "127.0.0.1"
USUAL_PORT = 8765
_THREADS = 16
"""Each open tab keeps one of them waiting for news."""
_LARGEST_REQUEST = 2**20


@dataclass(frozen=True)
class Server:
    """A studio that is listening. Requests are answered once `run` is called."""

    address: str
    _waitress: Any

    def run(self) -> None:
        """Serve until Ctrl-C."""
        self._waitress.run()


@contextmanager
def open_studio(path: Path, port: int | None = None, language: str = "en") -> Iterator[Server]:
    """Watch a game file and listen on a port: without one, the usual port or else any that is free."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    with closing(_listen(port)) as listener, closing(Studio(path, language)) as studio:
        port = listener.getsockname()[1]
        server = create_server(
            create_app(studio, port),
            sockets=[listener],
            threads=_THREADS,
            ident="playkit",
            max_request_body_size=_LARGEST_REQUEST,
            channel_request_lookahead=1,
        )
        yield Server(f"http://{HOST}:{port}/", server)


def _listen(port: int | None) -> socket.socket:
    wanted = USUAL_PORT if port is None else port
    try:
        return socket.create_server((HOST, wanted))
    except OSError as error:
        if port is None:
            return _listen(0)
        if error.errno == errno.EADDRINUSE:
            raise fault(say("port-in-use", port=port)) from None
        raise fault(say("port-refused", port=port, reason=os.strerror(error.errno or 0))) from None
