"""The screens at #/lists: all the lists, or one of them."""

from ui.context import Context
from ui.lists import editing, editor, overview
from ui.page import Msg, Page, Screen

Model = overview.Model | editing.Model


def init(context: Context) -> Model:
    _root, _lists, *list_id = context.route
    return editing.init(list_id[0], context) if list_id else overview.Model()


def update(model: Model, msg: Msg, context: Context) -> Model:
    if isinstance(model, editing.Model):
        return editing.update(model, msg, context)
    return overview.update(model, msg, context)


def view(model: Model, context: Context) -> Page:
    return editor.view(model, context) if isinstance(model, editing.Model) else overview.view(model, context)


SCREEN = Screen(init, update, view)
