"""The screens. Only `ui.browser` touches the browser, so all the rest runs and is tested on CPython."""
