"""The short cuts give what htpy gives."""

import htpy as h
import pytest
from htpy._attributes import attrs_string
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

from ui.rendering import format_attributes, render

TEXT = st.text("<>&\"' a한", max_size=3)
LEAVES = st.none() | st.booleans() | st.integers(0, 2) | TEXT | TEXT.map(Markup)
NODES = st.recursive(
    LEAVES | st.just(h.input(value="<")),
    lambda nodes: (
        st.lists(nodes, max_size=3)
        | st.tuples(nodes, nodes)
        | nodes.map(lambda node: h.p(".a")[node])
        | nodes.map(lambda node: lambda: node)
    ),
    max_leaves=8,
)
SWITCHES = st.dictionaries(TEXT.filter(bool), st.booleans(), max_size=2)
CLASSES = TEXT | SWITCHES | st.lists(st.none() | st.just(False) | TEXT | SWITCHES, max_size=3)


@given(NODES)
def test_nodes(node):
    assert render(node) == str(h.fragment[node])


@given(st.fixed_dictionaries({}, optional={"title": LEAVES, "class": CLASSES, "data-<": LEAVES}))
def test_attributes(attributes):
    assert format_attributes(attributes) == attrs_string(attributes)


def test_equal_values_of_different_types_are_remembered_apart():
    assert render([Markup("<b>"), "<b>", h.i(a=1), h.i(a=True)]) == '<b>&lt;b&gt;<i a="1"></i><i a></i>'


@pytest.mark.parametrize("child", [b"bytes", 1.5, object()])
def test_what_is_no_node_is_refused(child):
    with pytest.raises(TypeError, match="not a valid child"):
        render(h.p[child])
