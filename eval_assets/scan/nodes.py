"""Small questions about a node of the syntax tree."""

import ast

from eval_assets.scan import idioms


def text_of(node: ast.expr) -> str | None:
    return node.value if type(node) is ast.Constant and type(node.value) is str else None


def last_name(node: ast.expr) -> str:
    if type(node) is ast.Name:
        return node.id
    return node.attr if type(node) is ast.Attribute else ""


def is_plain(annotation: ast.expr) -> bool:
    """Whether a type is made of nothing but text, numbers and containers of them."""
    if type(annotation) is ast.Name:
        return annotation.id in idioms.PLAIN_TYPES
    if type(annotation) is ast.Subscript:
        form = last_name(annotation.value)
        transparent = form in idioms.TYPE_FORMS or form in idioms.CONTAINER_TYPES
        return form == "Literal" or (transparent and is_plain(annotation.slice))
    if type(annotation) is ast.BinOp:
        return is_plain(annotation.left) and is_plain(annotation.right)
    if type(annotation) is ast.Tuple:
        return all(map(is_plain, annotation.elts))
    return type(annotation) is ast.Constant and type(annotation.value) is not str
