"""Text and JavaScript's regular expressions, as patterns that mean the same here."""

import re

_PIECE = re.compile(r"\\.|\[(?:\\.|[^\]\\])*\]|\(\?.|.", re.DOTALL)
_IN_A_CLASS = {r"\d": "0-9", r"\w": "A-Za-z0-9_"}
_OUTSIDE = {
    "$": r"\Z",  # ours allows a last line break
    ".": r"[^\n\r\u2028\u2029]",
    "[^]": r"[\s\S]",
    "[]": "(?!)",
    **{escape: f"[{members}]" for escape, members in _IN_A_CLASS.items()},
    **{escape.upper(): f"[^{members}]" for escape, members in _IN_A_CLASS.items()},
    **{edge: f"(?a:{edge})" for edge in (r"\b", r"\B")},
}
# JavaScript takes \A and \p for letters, and has no flags such as (?i).
_READ_OTHERWISE = re.compile(r"\\(?![dDwWsSbBfnrtvux])[A-Za-z]|\(\?[^:=!<]")


def literal(text: str) -> str:
    """A pattern for just this text. Unlike `re.escape`, it leaves prose readable."""
    return re.sub(r"[\\.^$*+?{}\[\]|()]", r"\\\g<0>", text)


def from_javascript(pattern: str) -> str | None:
    """None if it holds what JavaScript does not read as its author meant."""
    spelt = []
    for piece in _PIECE.findall(pattern):
        if piece[0] == "[" and piece not in _OUTSIDE:
            members = re.findall(r"\\.|.", piece[1:], re.DOTALL)
            if piece.startswith("[[:") or any(map(_READ_OTHERWISE.match, members)):
                return None
            spelt += ["[", *(_IN_A_CLASS.get(member, member) for member in members)]
        elif _READ_OTHERWISE.match(piece):
            return None
        else:
            spelt.append(_OUTSIDE.get(piece, piece))
    return "".join(spelt)
