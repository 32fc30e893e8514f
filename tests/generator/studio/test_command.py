"""Starting and stopping `playkit studio`."""

import signal
import socket

import pytest

from generator.studio.server import USUAL_PORT
from tests.generator.studio.support import DUEL, PATIENCE_SECONDS, run_studio
from tests.support import run_process


def test_a_port_in_use_gets_a_clear_message(running_studio):
    second = run_process("studio", running_studio.game, "--no-browser", "--port", running_studio.port)
    assert second.returncode == 1
    assert f"Port {running_studio.port} is in use" in second.stderr
    assert "Traceback" not in second.stderr


def test_a_missing_game_gets_a_clear_message(tmp_path):
    started = run_process("studio", tmp_path / "none.yaml", "--no-browser", "--port", 0)
    assert started.returncode == 1
    assert "[file-missing]" in started.stderr


def test_it_finds_a_free_port_waits_for_a_broken_game_and_stops_quietly(tmp_path):
    game = tmp_path / "cards.yaml"
    game.write_text("cards: [")
    try:
        taken = socket.create_server(("127.0.0.1", USUAL_PORT))
    except OSError:
        pytest.skip("A studio is open already.")
    with taken, run_studio(game) as studio:
        assert studio.port != USUAL_PORT
        for path in ("/", "/play", "/sandbox", "/lab"):
            assert studio.get(path).codes == ["unclosed"]
        assert studio.post("/undo").codes == ["nothing-to-undo"]

        studio.save(DUEL)
        assert studio.page_with('id="cards.stab"').codes == []

        studio.process.send_signal(signal.SIGTERM)
        assert studio.process.wait(PATIENCE_SECONDS) == 0
        assert studio.complaints() == ""
