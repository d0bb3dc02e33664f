"""The screens at #/lists: all the lists, or one of them."""

from ui.context import Context
from ui.lists import overview
from ui.lists.editor import Editor
from ui.page import Msg, Page, Screen

Model = overview.Model | Editor


def init(context: Context) -> Model:
    _root, _lists, *list_id = context.route
    return Editor(list_id[0], context) if list_id else overview.Model()


def update(model: Model, msg: Msg, context: Context) -> Model:
    if isinstance(model, Editor):
        model.update(msg)
        return model
    return overview.update(model, msg, context)


def view(model: Model, context: Context) -> Page:
    return model.view() if isinstance(model, Editor) else overview.view(model, context)


SCREEN = Screen(init, update, view)
