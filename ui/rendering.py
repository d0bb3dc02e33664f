"""htpy nodes as HTML, by short cuts for the common cases. htpy still does all the rest, and the escaping.

On its own it spends half of a tap's Python on checking types and escaping the same words again.
The short cuts use its private names, so it is pinned, and a test compares the two.
"""

from collections.abc import Hashable, Mapping
from functools import cache, lru_cache
from typing import Any

from htpy import Element, Node, _attributes, _elements, fragment
from markupsafe import Markup, escape

_REMEMBERED_PIECES = 1024

_escape = lru_cache(_REMEMBERED_PIECES)(escape)


def render(node: Node) -> Markup:
    return Markup(_format(node))


def _format(node: Any) -> str:  # noqa: ANN401 - exact types are quicker to tell apart, and mypy cannot
    kind = type(node)
    if kind is Element:
        return f"<{node._name}{node._attrs}>{_format(node._children)}</{node._name}>"
    if kind is tuple or kind is list:
        return "".join([child if type(child) is Markup else _format(child) for child in node])
    if kind is str:
        return _escape(node)
    if node is None or kind is bool:
        return ""
    return node if kind is Markup else str(fragment[node])


def format_attributes(attributes: Mapping[str, Any]) -> str:
    return "".join(
        [
            _format_attribute(name, _class_names(value) if name == "class" else value)
            for name, value in attributes.items()
        ]
    )


@lru_cache(_REMEMBERED_PIECES, typed=True)
def _format_attribute(name: str, value: Any) -> str:  # noqa: ANN401
    return _attributes.attrs_string({name: value})


def _class_names(classes: Hashable | list[Any] | dict[str, bool]) -> Hashable:
    """In a form that can be remembered."""
    if isinstance(classes, dict):
        classes = [classes]
    return tuple(_attributes._class_names_for_items(classes)) if isinstance(classes, list) else classes


vars(_elements).update(
    attrs_string=format_attributes,
    id_class_names_from_css_str=lru_cache(_REMEMBERED_PIECES)(_attributes.id_class_names_from_css_str),
    _python_to_html_name=cache(_elements._python_to_html_name),
    _validate_children=lambda _children: None,  # rendering refuses the same ones
)
