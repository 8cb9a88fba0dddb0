"""Opens a file of any supported kind, which it tells from the first bytes and not from the name."""

import bz2
import glob
import gzip
import hashlib
import io
import lzma
import re
import zipfile
import zlib
from pathlib import Path
from typing import IO, Any

import pyarrow as pa

from reportgen.data.cells import Sheet
from reportgen.data.formats.delimited import read_delimited
from reportgen.data.formats.frames import read_parquet
from reportgen.data.formats.furniture import without_furniture
from reportgen.data.formats.header import Wanted
from reportgen.decoding import decode
from reportgen.errors import InputError, nearest
from reportgen.thresholds.data import MAX_TEXT_BYTES

_UNPACKERS: dict[bytes, Any] = {
    b"\x1f\x8b": gzip.open,
    b"BZh9": bz2.open,
    b"\xfd7zXZ": lzma.open,
    b"\x28\xb5\x2f\xfd": lambda path: pa.input_stream(str(path), compression="zstd"),
}
_PARQUET, _ZIP, _OLD_EXCEL = b"PAR1", b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_NOT_A_TABLE = re.compile(
    rb'(?i)%PDF|\x89PNG|\xff\xd8\xff|SQLite format|\s*(<\?xml|<!doctype|<html|<table|\[?\s*\{\s*")'
)
_CHUNK_BYTES = 16_000_000


def files_at(pattern: Path) -> list[Path]:
    """The file at a path, or those that a pattern matches, in the order of their names."""
    if re.search(r"\w:/.*@", pattern.as_posix()):
        raise InputError("A database is read through data.query, with its URL in an environment variable.")
    if pattern.is_file():
        return [pattern]
    if pattern.is_dir() and pattern.suffix == ".parquet":
        return files_at(pattern / "**" / "*.parquet")
    if pattern.is_dir():
        raise InputError(f"{pattern} is a folder. Name a file, or a pattern such as {pattern / '*.csv'}.")
    root = next(folder for folder in pattern.absolute().parents if folder.is_dir())
    found = sorted(root.glob(str(pattern.absolute().relative_to(root)))) if glob.has_magic(str(pattern)) else []
    # Excel and macOS leave such companions beside the real files.
    if paths := [path for path in found if path.is_file() and not path.name.startswith(("~$", "."))]:
        return paths
    hint = nearest(pattern.name, [path.name for path in root.glob("*.*")])
    raise InputError(f"There is no file {pattern}. {hint if hint.startswith('Did') else 'Check the path.'}")


def read_file(path: Path, wanted: Wanted) -> Sheet:
    try:
        with path.open("rb") as file:
            start = file.read(64)
        return without_furniture(_sheet(path, start, wanted))
    except (EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, pa.ArrowException, OSError) as error:
        if reason := getattr(error, "strerror", None):
            raise InputError(f"Cannot read {path}: {reason}. Check the file.") from None
        raise InputError(f"{path.name} is damaged or cut short. Export or copy it again.") from None


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _sheet(path: Path, start: bytes, wanted: Wanted) -> Sheet:
    if start.startswith(_PARQUET):
        return read_parquet(path)
    if _NOT_A_TABLE.match(start):
        raise InputError(f"{path.name} is not a table. Give a CSV, Excel or Parquet file.")
    _check_size(path.stat().st_size, path)
    if start.startswith(_OLD_EXCEL) or (start.startswith(_ZIP) and _is_workbook(path)):
        from reportgen.data.formats.workbook import read_workbook

        return read_workbook(path.read_bytes(), wanted, path.name)
    return read_delimited(decode(_unpacked(path, start), path, wanted.encoding), wanted, path.name)


def _is_workbook(path: Path) -> bool:
    with zipfile.ZipFile(path) as archive:
        _check_size(sum(member.file_size for member in archive.infolist()), path)
        return any(name.startswith("xl/") or name == "content.xml" for name in archive.namelist())


def _unpacked(path: Path, start: bytes) -> bytes:
    if start.startswith(_ZIP):
        with zipfile.ZipFile(path) as archive:
            members = [each for each in archive.infolist() if not each.is_dir() and "__MACOSX" not in each.filename]
            if len(members) != 1 or members[0].flag_bits & 1:
                raise InputError(f"{path.name} should hold one table and have no password. Unpack it first.")
            return archive.read(members[0])
    for magic, unpack in _UNPACKERS.items():
        if start.startswith(magic):
            with unpack(path) as stream:
                return _read_within_limit(stream, path)
    return path.read_bytes()


def _read_within_limit(stream: IO[bytes], path: Path) -> bytes:
    whole = io.BytesIO()
    while chunk := stream.read(_CHUNK_BYTES):
        _check_size(whole.tell() + len(chunk), path)
        whole.write(chunk)
    return whole.getvalue()


def _check_size(size: int, path: Path) -> None:
    if size > MAX_TEXT_BYTES:
        limit = f"{MAX_TEXT_BYTES / 1e9:g} GB"
        raise InputError(f"{path.name} holds over {limit}, the limit for CSV and Excel. Export it as Parquet.")
