"""Where files live, and how to replace one without ever leaving half of it."""

import os
import sys
from pathlib import Path
from typing import IO, Any

import platformdirs


def settings_folder() -> Path:
    return platformdirs.user_config_path("ratscrew", appauthor=False)


def data_folder() -> Path:
    return platformdirs.user_data_path("ratscrew", appauthor=False)


def rules_folder() -> Path:
    return settings_folder() / "rules"


def records_folder() -> Path:
    return data_folder() / "records"


def why(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def replace_file(path: Path, text: str) -> None:
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.new")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    """A new file's name survives a power cut only once its folder is synced."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def lock(file: IO[Any]) -> bool:
    """Claim a file until it is closed. False if another process, or file object, has it."""
    try:
        if sys.platform == "win32":
            import msvcrt

            file.seek(1 << 30)  # Windows keeps readers out of a locked byte, so it is past the end
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        pass  # a disk with no locks is no reason not to play
    return True
