"""Options, in the form that the browser's functions take."""

from js import Object
from pyodide.ffi import to_js


def js_object(**fields: object) -> object:
    return to_js(fields, dict_converter=Object.fromEntries)
