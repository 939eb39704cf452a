"""How large an input may be. Each limit is far above real use, and is refused by name."""

from pathlib import Path

from eval_assets.records.errors import BadInput

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 2048 * MEGABYTE
MAX_YAML_BYTES = 64 * MEGABYTE
MAX_EXPANDED_BYTES = 4096 * MEGABYTE  # what one archive may unpack to
MAX_WATCHED_FILES = 20_000  # for one component
MAX_NESTING = 100
MAX_ALIASED_VALUES = 1_000_000  # what a YAML file's aliases may expand to
ALIASED_CHARACTERS_PER_VALUE = 256  # long text counts as several values
TOO_DEEP = f"over the nesting limit of {MAX_NESTING} levels. Flatten it."


def check_size(path: Path, limit: int = MAX_FILE_BYTES) -> None:
    if path.is_char_device() or path.is_block_device():  # a link in a pull request can name one
        raise BadInput("this is a device, not a file. Give a file.", path)
    size = path.stat().st_size
    if size > limit:
        raise BadInput(
            f"{size // MEGABYTE:,} MB is over the file size limit of {limit // MEGABYTE:,} MB. "
            "Split the file.",
            path,
        )
