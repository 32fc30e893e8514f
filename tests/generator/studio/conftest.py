"""One studio and one browser serve all these tests, since each takes seconds to start."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.generator.studio.support import DUEL, PATIENCE_SECONDS, run_studio
from tests.support import require

OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="session")
def running_studio(tmp_path_factory):
    game = tmp_path_factory.mktemp("studio") / "game" / "cards.yaml"
    game.parent.mkdir()
    game.write_bytes(DUEL.encode())
    with run_studio(game, "--port", "0") as studio:
        yield studio


@pytest.fixture
def studio(running_studio):
    """The studio, in English, on an untouched duel.yaml. It may log nothing."""
    studio = running_studio
    for path in studio.game.parent.iterdir():
        shutil.rmtree(path) if path.is_dir() and not path.is_symlink() else path.unlink()
    studio.save(DUEL)
    for path, form in (
        ("/language", {"language": "en"}),
        ("/switches", {"reset": "", "paper": "a4", "layout": "single", "players": 5}),
        ("/play/leave", {}),
        ("/lab/stop", {}),
    ):
        assert studio.post(path, form).status == 204
    yield studio
    assert studio.complaints() == ""


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium")
    require(chromium, "There is no chromium on PATH.")
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFFLINE)


@pytest.fixture
def page(browser):
    """A tab that may log nothing to its console, and ask nothing of any other host."""
    context = browser.new_context(
        viewport={"width": 1280, "height": 800},
        reduced_motion="reduce",
        permissions=["clipboard-read", "clipboard-write"],
    )
    context.set_default_timeout(PATIENCE_SECONDS * 1000)
    page, troubles, addresses = context.new_page(), [], []
    page.on("console", lambda message: message.type in ("error", "warning") and troubles.append(message.text))
    page.on("pageerror", lambda error: troubles.append(str(error)))
    page.on("request", lambda request: addresses.append(request.url))
    yield page
    context.close()
    assert troubles == []
    assert [address for address in addresses if not address.startswith("http://127.0.0.1:")] == []
