"""Reads, writes, zips and fingerprints sets of files that are held in memory."""

import hashlib
import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

from hanpan.resources import find

Files = Mapping[str, bytes]
"""Contents by relative path, with forward slashes."""


def read_folder(folder: Path, pattern: str = "**/*") -> dict[str, bytes]:
    """Read the files that match a glob, without what file managers and editors leave behind."""
    paths = [path for path in find(folder, pattern) if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_folder(folder: Path, files: Files) -> None:
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def under(folder: str, files: Files) -> dict[str, bytes]:
    """Put `folder` before each file's name."""
    return {f"{folder}/{name}": content for name, content in files.items()}


def zipped(files: Files, compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    """Zip `files`, always to the same bytes. They are deflated, since static hosts do not gzip a zip."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)  # dated 1980
            entry.create_system = 3  # Unix, also when built on Windows
            archive.writestr(entry, files[name], compression, compresslevel=9)
    return buffer.getvalue()


def stored(archive: bytes) -> bytes:
    """Zip anew with no compression. Python reads that sooner, and as one stream it packs smaller."""
    return zipped(unzipped(archive), zipfile.ZIP_STORED)


def unzipped(content: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()}


def fingerprint(files: Files) -> str:
    """Hash the names and contents of `files` to twelve hexadecimal digits."""
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(f"{name}\0{len(files[name])}\0".encode())
        digest.update(files[name])
    return digest.hexdigest()[:12]
