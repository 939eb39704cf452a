"""Where a database reads a text differently from the parser, so that a parse proves nothing."""

import re
from collections.abc import Iterator
from itertools import pairwise

from sqlglot.tokenizer_core import Token, TokenType

# T-SQL needs no semicolon between statements, and the parser takes many of these for an alias.
_TSQL_STATEMENTS = re.compile(
    r"""alter|backup|begin|checkpoint|close|commit|create|dbcc|deallocate|declare|delete|deny|drop
    |exec|execute|grant|insert|kill|open|print|raiserror|reconfigure|restore|return|revert|revoke
    |rollback|save|set|setuser|shutdown|truncate|update|updatetext|waitfor|while|writetext""",
    re.VERBOSE,
)
_TSQL_LOCKS = re.compile(
    r"updlock|xlock|tablockx?|serializable|repeatableread|paglock|rowlock|readcommittedlock"
)
_ENDS_A_VALUE = {
    TokenType.NUMBER,
    TokenType.STRING,
    TokenType.VAR,
    TokenType.IDENTIFIER,
    TokenType.R_PAREN,
}
_TRAILING_COMMAS = ("bigquery", "snowflake", "duckdb")


def disguises(sql: str, tokens: list[Token], dialect: str) -> Iterator[str]:
    """Each way in which a database could read this text differently from the parser."""
    if "\0" in sql:
        yield "it holds a NUL character"
    yield from _comment_problems(sql, tokens, dialect)
    spelt = [sql[token.start : token.end + 1].lower() for token in tokens]  # with any quotes
    for index, word in enumerate(spelt):
        before, after = spelt[index - 1] if index else "", spelt[index + 1 : index + 3]
        if word == "into" and before not in (".", ":", "as") and dialect in ("mysql", "snowflake"):
            yield "SELECT INTO writes"
        if word == "from" and index:
            if before == "," and dialect not in _TRAILING_COMMAS:
                yield f'does not parse as {dialect} near ", FROM"'
            # The parser reads `SELECT 1 DELETE FROM t` as a column with the alias "delete".
            if before == "delete" and tokens[index - 2].token_type in _ENDS_A_VALUE:
                yield "DELETE starts a second statement"
        if word == "u" and after[:1] == ["&"] and after[-1].startswith('"') and "\\" in after[-1]:
            yield "a name spelt in Unicode escapes cannot be checked"
        if word == "uescape":
            yield "a name spelt in Unicode escapes cannot be checked"
        if (
            dialect == "snowflake"
            and word == "identifier"
            and spelt[index + 4 : index + 5] == ["("]
        ):
            yield "a function named by IDENTIFIER() cannot be checked"
        if dialect == "snowflake" and word == "->>":
            yield "->> chains a second statement"
        if dialect == "tsql" and before not in (".", "@"):
            if _TSQL_STATEMENTS.fullmatch(re.sub(r"^[\d.]+|^0x[\da-f]*", "", word)):
                yield f"{word.upper()} starts a second statement"
            if word == "holdlock" or (_TSQL_LOCKS.fullmatch(word) and _in_hints(tokens, index)):
                yield f"the hint {word.upper()} locks"


def _in_hints(tokens: list[Token], index: int) -> bool:
    """Whether this word is in brackets that follow `WITH` or a table's name."""
    depth = 0
    for position in range(index - 1, 0, -1):
        kind = tokens[position].token_type
        depth += (kind is TokenType.R_PAREN) - (kind is TokenType.L_PAREN)
        if kind is TokenType.SELECT and depth == 0:
            return False
        if depth < 0:
            return any(token.token_type is TokenType.FROM for token in tokens[:position])
    return False


def _comment_problems(sql: str, tokens: list[Token], dialect: str) -> Iterator[str]:
    """Everything between two tokens was skipped as a comment or as white space."""
    edges = [(-1, -1), *((token.start, token.end) for token in tokens), (len(sql), len(sql))]
    for (_, end), (start, _) in pairwise(edges):
        gap = sql[end + 1 : start]
        if dialect == "mysql" and re.search(r"/\*M?!", gap):
            yield "MySQL runs what is inside /*! */"
        if "{#" in gap:
            yield "{# #} is not a comment in SQL"
        if re.search(r"(--|#|//)[^\n]*\r(?!\n)\s*\S", gap):
            yield "databases disagree on whether a lone carriage return ends a comment"
    if dialect == "mysql":
        for token in tokens:
            if token.token_type is TokenType.HINT and "set_var" in str(token.comments).lower():
                yield "the hint SET_VAR changes a setting"
