"""Zip archives, read in memory and within the limits. Nothing is unpacked to disk."""

import io
import sys
import zlib
from pathlib import Path
from typing import Any

from eval_assets.core.errors import BadInput
from eval_assets.importers.values import parse_json
from eval_assets.project.files import MAX_EXPANDED_BYTES, MEGABYTE

if sys.version_info >= (3, 14):
    import zipfile as zipfile

    from compression import zstd
else:
    from backports import zstd
    from backports.zstd import zipfile as zipfile

_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_ZSTANDARD)
_DAMAGE = (zipfile.BadZipFile, zlib.error, zstd.ZstdError, EOFError, RuntimeError, ValueError)
# A member that lies about its size is cut off after the step in which it overruns.
_STEP = 4096


class Archive:
    """An open archive that is within the limits."""

    def __init__(self, data: bytes, path: Path) -> None:
        self._path = path
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE as error:
            raise self._damaged(error) from None
        members = self._zip.infolist()
        self.names = {member.filename for member in members}
        if sum(member.file_size for member in members) > MAX_EXPANDED_BYTES:
            limit = f"{MAX_EXPANDED_BYTES // MEGABYTE:,} MB"
            raise BadInput(f"over the archive expansion limit of {limit}. Split the run.", path)
        if any(member.compress_type not in _METHODS for member in members):
            raise BadInput("only deflate and zstd archives are read. Export it again.", path)

    def json(self, name: str) -> Any:
        try:
            with self._zip.open(name) as member:
                data = b"".join(iter(lambda: member.read(_STEP), b""))
        except _DAMAGE as error:
            raise self._damaged(error) from None
        return parse_json(data, self._path)

    def _damaged(self, error: Exception) -> BadInput:
        return BadInput(
            f"the archive is cut short or damaged ({error}). "
            "Wait until it is written, or export it again.",
            self._path,
        )
