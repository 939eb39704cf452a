"""The templates in `templates/`. A blank is `%%name`, since workflows use `$` and braces."""

import re
from pathlib import Path

_TEMPLATES = Path(__file__).with_name("templates")


def filled(template: str, **values: str) -> str:
    text = (_TEMPLATES / template).read_text("utf-8")
    return re.sub(r"%%(\w+)", lambda blank: values[blank[1]], text)
