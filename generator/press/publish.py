"""Putting a set of files in place, all of them or none, without touching anyone else's."""

from __future__ import annotations

import errno
import os
import shutil
import signal
import tempfile
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from generator.press.ledger import LEDGER, Ledger
from rules.findings import Finding, InputError, Place, fault
from rules.messages import Catalog, Message

say = Catalog(__file__)

_STAGE_PREFIX = ".playkit-unfinished-"
_ABANDONED_AFTER = 3600
"""Seconds after which a staging folder cannot belong to a run that is still going."""


def publish(
    directory: Path, files: Mapping[str, bytes] | Iterable[tuple[str, bytes]], *, sweep: Sequence[str] = ()
) -> list[Path]:
    """Write files, named by relative POSIX paths, and return where they are.

    Earlier output that matches a pattern in `sweep`, and is not written again, is removed.
    """
    try:
        with _stage(directory) as stage:
            ledger = Ledger(directory)
            new = dict(_write(stage, files.items() if isinstance(files, Mapping) else files))
            _refuse_to_overwrite(directory, new, ledger)
            stale = ledger.matching(sweep, but=new)
            (stage / LEDGER).write_bytes(ledger.after(new, stale))
            with _uninterrupted():
                _swap(directory, stage, new | dict.fromkeys(stale) | {LEDGER: stage / LEDGER})
    except OSError as error:
        raise fault(_explain(error, directory), Place(directory)) from error
    return [directory / name for name in new]


@contextmanager
def _stage(directory: Path) -> Iterator[Path]:
    """A scratch folder on the same disk, so that moving a file out of it cannot half happen."""
    is_new = not directory.exists()
    directory.mkdir(parents=True, exist_ok=True)
    for abandoned in directory.glob(f"{_STAGE_PREFIX}*"):
        with suppress(OSError):
            if time.time() - abandoned.stat().st_mtime > _ABANDONED_AFTER:
                shutil.rmtree(abandoned)
    stage = Path(tempfile.mkdtemp(prefix=_STAGE_PREFIX, dir=directory))
    try:
        yield stage
    finally:
        shutil.rmtree(stage, ignore_errors=True)
        if is_new:
            with suppress(OSError):
                directory.rmdir()


def _write(stage: Path, files: Iterable[tuple[str, bytes]]) -> Iterator[tuple[str, Path]]:
    for number, (name, data) in enumerate(files):
        if not Ledger.is_safe(name):
            raise fault(say("output-name", name=name))
        path = stage / f"new-{number}"
        with path.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield name, path


def _refuse_to_overwrite(directory: Path, new: Mapping[str, Path], ledger: Ledger) -> None:
    findings = []
    for name, staged in new.items():
        target = directory / name
        if not os.path.lexists(target):
            continue
        if not ledger.owns(name, staged):
            findings.append(Finding(say("output-not-ours", name=str(target)), Place(target)))
        elif not os.access(target, os.W_OK):
            findings.append(Finding(say("output-locked", name=str(target)), Place(target)))
    if findings:
        raise InputError(findings)


def _swap(directory: Path, stage: Path, changes: Mapping[str, Path | None]) -> None:
    """Move each file in, or out where there is no new one. If any move fails, undo the others."""
    done: list[tuple[Path, Path]] = []
    try:
        for number, (name, staged) in enumerate(changes.items()):
            target, backup = directory / name, stage / f"old-{number}"
            target.parent.mkdir(parents=True, exist_ok=True)
            _replace(target, staged, backup)
            done.append((target, backup))
    except BaseException:
        for target, backup in reversed(done):
            if backup.exists():
                backup.replace(target)
            else:
                target.unlink(missing_ok=True)
        raise
    for name in (name for name, staged in changes.items() if staged is None):
        for folder in Path(name).parents[:-1]:
            with suppress(OSError):
                (directory / folder).rmdir()


def _replace(target: Path, staged: Path | None, backup: Path) -> None:
    if target.exists():
        try:
            os.link(target, backup)
        except OSError:  # Memory sticks have no hard links.
            shutil.copy2(target, backup)
    try:
        if staged is None:
            target.unlink()
        else:
            staged.replace(target)
    except PermissionError as error:
        raise fault(say("output-locked", name=str(target)), Place(target)) from error


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold back Ctrl+C and its kin until the block ends, where the system can."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM, signal.SIGHUP})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _explain(error: OSError, directory: Path) -> Message:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return say("output-disk-full", folder=str(directory))
    return say("output-unwritable", folder=str(directory), reason=error.strerror or str(error))
