import subprocess
import sys
from pathlib import Path

import pytest

from generator.press.press import Press
from generator.press.publish import publish
from rules.findings import InputError


def snapshot(folder):
    return {str(path.relative_to(folder)): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def refusal(folder, files):
    before = snapshot(folder)
    with pytest.raises(InputError) as raised:
        publish(folder, files)
    assert snapshot(folder) == before
    return raised.value.findings[0].code


@pytest.fixture
def folder(tmp_path):
    publish(tmp_path, {"ru/a.pdf": b"old a", "ru/b.pdf": b"old b"})
    return tmp_path


def test_own_files_are_replaced_and_swept_but_no_others(folder):
    (folder / "ru/notes.pdf").write_bytes(b"mine")
    publish(folder, {"ru/a.pdf": b"new a"}, sweep=["ru/*"])
    assert snapshot(folder / "ru") == {"a.pdf": b"new a", "notes.pdf": b"mine"}


def test_a_strangers_file_stops_everything(folder):
    (folder / "ru/c.pdf").write_bytes(b"mine")
    assert refusal(folder, {"ru/a.pdf": b"new", "ru/c.pdf": b"new"}) == "output-not-ours"


def test_output_that_was_edited_since_is_kept(folder):
    (folder / "ru/b.pdf").write_bytes(b"old b with my notes")
    assert refusal(folder, {"ru/b.pdf": b"new"}) == "output-not-ours"
    publish(folder, {}, sweep=["*"])
    assert snapshot(folder / "ru") == {"b.pdf": b"old b with my notes"}


def test_our_pdf_is_known_without_the_ledger(tmp_path):
    (tmp_path / "a.pdf").write_bytes(Press().document("old").finish())
    publish(tmp_path, {"a.pdf": b"new"})
    assert (tmp_path / "a.pdf").read_bytes() == b"new"


def test_a_name_cannot_leave_the_folder(folder):
    assert refusal(folder, {"../a.pdf": b"new"}) == "output-name"


def test_an_interruption_changes_nothing(folder):
    def files():
        yield "ru/a.pdf", b"new"
        raise KeyboardInterrupt

    before = snapshot(folder)
    with pytest.raises(KeyboardInterrupt):
        publish(folder, files())
    assert snapshot(folder) == before


def test_a_failure_half_way_puts_the_old_files_back(folder):
    (folder / "en").write_bytes(b"a file where a folder must go")
    assert (
        refusal(folder, {"ru/a.pdf": b"new", "ru/z.pdf": b"new", "en/a.pdf": b"new"}) == "output-unwritable"
    )


def test_a_locked_file_is_named_and_the_rest_are_put_back(folder, monkeypatch):
    replace = Path.replace

    def replace_as_windows_does(source, target):
        if target.name == "b.pdf":
            raise PermissionError
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", replace_as_windows_does)
    assert refusal(folder, {"ru/a.pdf": b"new", "ru/b.pdf": b"new"}) == "output-locked"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_full_disk_changes_nothing(folder):
    script = """
import resource, sys, pathlib
from generator.press.publish import publish
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
publish(pathlib.Path(sys.argv[1]), {"ru/a.pdf": b"new", "ru/b.pdf": bytes(5000)})
"""
    before = snapshot(folder)
    run = subprocess.run([sys.executable, "-B", "-c", script, folder], capture_output=True, text=True)
    assert "no space left" in run.stderr
    assert snapshot(folder) == before
