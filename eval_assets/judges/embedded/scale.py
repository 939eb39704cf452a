"""What the embedded judge's metrics share in reporting: one cut-off, and one way to quote."""

import textwrap

CUT_OFF = 0.70
"""Every metric is scaled so that this score is its best line between passing and failing."""


def quoted(text: str) -> str:
    return f'"{textwrap.shorten(text, 240, placeholder=" ...")}"'
