"""How large an input may be. Each limit is far above real use, and is refused by name."""

from pathlib import Path

from eval_assets.records.errors import BadInput

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 2048 * MEGABYTE
MAX_YAML_BYTES = 64 * MEGABYTE
MAX_EXPANDED_BYTES = 4096 * MEGABYTE  # what one archive may unpack to
MAX_NESTING = 100
MAX_ALIASED_VALUES = 1_000_000  # what a YAML file's aliases may expand to


def check_size(path: Path, limit: int = MAX_FILE_BYTES) -> None:
    size = path.stat().st_size
    if size > limit:
        raise BadInput(
            f"{size // MEGABYTE:,} MB is over the file size limit of {limit // MEGABYTE:,} MB. "
            "Split the file.",
            path,
        )
