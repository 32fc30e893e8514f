"""The studio answers only its own page, and gives away only what is its to give."""

from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from tests.generator.studio.support import DUEL, changed

CHANGES = (
    *("/edit/cards.stab", "/undo", "/copy", "/print/kit", "/print/changes", "/language", "/switches"),
    *("/play/start", "/play/choose", "/play/leave", "/lab/start", "/lab/stop"),
)


def test_it_listens_on_the_loopback_address_only(studio):
    tables = [path for path in map(Path, ("/proc/net/tcp", "/proc/net/tcp6")) if path.exists()]
    if not tables:
        pytest.skip("Only Linux lists its sockets in /proc.")
    rows = [line.split() for table in tables for line in table.read_text().splitlines()]
    listening = {row[1] for row in rows if row[3] == "0A" and row[1].endswith(f":{studio.port:04X}")}
    assert listening == {f"0100007F:{studio.port:04X}"}


def test_a_foreign_host_is_refused(studio):
    port = studio.port
    assert studio.get("/", {"Host": f"localhost:{port}"}).status == 200
    for host in (f"other.example:{port}", f"127.0.0.1.other.example:{port}", "127.0.0.1:1", "localhost", ""):
        for path in ("/", "/news", "/static/main.js"):
            answer = studio.get(path, {"Host": host})
            assert answer.status == 403, (host, path)
            assert studio.token not in answer.text


def test_a_foreign_origin_is_refused_even_with_the_token(studio):
    form = {"seen": studio.seen("cards.stab"), "name.en": "Lunge"}
    for origin in ("http://other.example", "null", "http://127.0.0.1:1", f"{studio.address}.other.example"):
        assert studio.get("/", {"Origin": origin}).status == 403, origin
        assert studio.post("/edit/cards.stab", form, {"Origin": origin}).status == 403, origin
    assert studio.game.read_bytes() == DUEL.encode()
    assert studio.post("/edit/cards.stab", form, {"Origin": studio.address}).status == 204


def test_nothing_is_changed_without_the_token_of_the_page(studio):
    form = {"seen": studio.seen("cards.stab"), "name.en": "Lunge"}
    for path in CHANGES:
        for token in (None, "", studio.token[:-1], "é"):
            assert studio.post(path, form, {"X-Playkit-Token": token}).status == 403, (path, token)
        assert studio.get(path).status == 405, path
    assert studio.game.read_bytes() == DUEL.encode()


def test_another_site_may_link_to_it_but_not_embed_it(studio):
    def status(destination):
        return studio.get("/", {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": destination}).status

    assert [status(one) for one in ("document", "iframe", "image", "script")] == [200, 403, 403, 403]
    policy = studio.get("/").headers["Content-Security-Policy"].split("; ")
    assert {"default-src 'self'", "frame-ancestors 'none'"} <= set(policy)


def test_it_serves_no_file_but_its_assets(studio):
    private = studio.game.with_name("private.png")
    private.write_text("private")
    assert studio.get("/static/main.js").status == 200
    for path in (
        *(
            "/cards.yaml",
            "/private.png",
            str(private),
            f"/static/{private}",
            f"/static/{'../' * 12}{private}",
        ),
        *("/static/../words.yaml", "/static/%2e%2e/words.yaml", "/static/..%2fwords.yaml"),
        *("/static/..%5cwords.yaml", "/static/", "/fonts/../private.ttf", "/pictures/private-small.png"),
    ):
        answer = studio.get(path)
        answer = studio.get(answer.headers["Location"]) if answer.status == 308 else answer
        assert answer.status == 404, path


def test_a_game_cannot_show_a_picture_from_outside_its_folder(studio):
    green = (0, 255, 0)

    def shows_green(page):
        card = Image.open(BytesIO(studio.get(page.value('<img class="card" src')).body)).convert("RGB")
        return green in {colour for _, colour in card.getcolors(2**24)}

    for folder in studio.game.parents[:2]:
        Image.new("RGB", (620, 330), green).save(folder / "art.png")
    studio.load(changed(DUEL, "a step\n", "a step\n    art: art.png\n"))
    assert shows_green(studio.get("/"))
    studio.load(changed(DUEL, "a step\n", "a step\n    art: ../art.png\n"))
    assert not shows_green(studio.page_with("outside-folder"))


def test_a_game_cannot_replace_the_pages_of_the_studio(studio):
    own = studio.game.parent / "templates" / "studio"
    own.mkdir(parents=True)
    for name in ("base.html", "lab.html"):
        (own / name).write_text("Replaced")
    studio.load(DUEL)
    assert 'id="order"' in studio.get("/lab").text


def test_a_kit_is_not_written_through_a_link_that_leaves_the_folder(studio, tmp_path):
    studio.game.with_name("output").symlink_to(tmp_path)
    assert studio.post("/print/kit").codes == ["outside-folder"]
    assert list(tmp_path.iterdir()) == []


def test_a_choice_that_the_game_does_not_offer_gets_a_message(studio):
    assert studio.post("/play/start", {"players": 4, "bot": "random"}).codes == ["choice-gone"]
    studio.post("/play/start", {"players": 2, "bot": "random"})
    for choice in ({"lay": "grenade"}, {"lay": "step"}, {"pick": "stab"}, {"show": 1}, {"take_back": "x"}):
        assert studio.post("/play/choose", {"turn": 0, **choice}).codes == ["not-possible-now"], choice
    odd = studio.get("/sandbox?players=99&length=0&cell1=x&play1.1=grenade&set.edge=no&flip=x&step=-1")
    assert (odd.status, odd.codes) == (200, [])
