"""The languages that the scan reads."""

from pathlib import Path, PurePath

from eval_assets.scan.contents import content_of
from eval_assets.scan.language import Language
from eval_assets.scan.python import PYTHON
from eval_assets.scan.typescript import TYPESCRIPT

LANGUAGES = (PYTHON, TYPESCRIPT)
_BY_SUFFIX = {suffix: language for language in LANGUAGES for suffix in language.suffixes}
SUFFIXES = tuple(_BY_SUFFIX)


def language_of(file: PurePath) -> Language | None:
    """None for a file that the scan does not read."""
    return _BY_SUFFIX.get(file.suffix)


def loads_code_by_name(file: Path) -> bool:
    """Whether it may import a module whose name is only known as it runs."""
    language = language_of(file)
    return bool(language and language.loads_by_name.search(content_of(file).data))


def is_code(file: PurePath) -> bool:
    """Whether the scan reads files of this kind."""
    return file.name.endswith(SUFFIXES)
