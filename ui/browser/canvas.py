"""Paints a picture on a canvas, with the page's own fonts, colours, icons and masks."""

from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window

from ui.kit.picture import Box, Icon, Mask, Picture, Text

Pen = Any  # a CanvasRenderingContext2D

_FONTS = {"plain": (400, "text"), "bold": (700, "text"), "display": (700, "display")}


async def paint(picture: Picture) -> str | None:
    """Give the picture as a PNG's data: URL, or None if a font or a drawing cannot be had."""
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = picture.width, picture.height
    pen = canvas.getContext("2d")
    pen.textBaseline = "middle"
    try:
        for shape in picture.shapes:
            match shape:
                case Box():
                    _fill(pen, shape, _token(shape.colour))
                case Text():
                    await _write(pen, shape)
                case Icon():
                    _stamp(pen, shape)
                case Mask():
                    await _draw_mask(pen, shape)
        return str(canvas.toDataURL())
    except JsException:
        return None


def _token(name: str) -> str:
    return str(window.getComputedStyle(document.documentElement).getPropertyValue(f"--{name}"))


def _styled(classes: str, name: str, part: str = "") -> str:
    """Read what the style sheets give an element of these classes."""
    probe = document.createElement("i")
    probe.className = f"sr-only {classes}"
    document.body.append(probe)
    value = str(window.getComputedStyle(probe, part).getPropertyValue(name))
    probe.remove()
    return value


def _fill(pen: Pen, box: Box, colour: str) -> None:
    pen.fillStyle = colour
    pen.beginPath()
    pen.roundRect(box.left, box.top, box.width, box.height, box.radius)
    pen.fill()


async def _write(pen: Pen, text: Text) -> None:
    weight, token = _FONTS[text.font]
    family = _token(token)
    pen.font = font = f"{weight} {text.size}px {family}"
    await document.fonts.load(font, text.text)
    if (width := pen.measureText(text.text).width) > text.room:
        pen.font = f"{weight} {text.size * text.room / width:.1f}px {family}"
    pen.fillStyle, pen.textAlign = _token(text.colour), text.align
    pen.fillText(text.text, text.x, text.middle)


def _stamp(pen: Pen, icon: Icon) -> None:
    pen.font = f"{icon.size}px {_styled('icon', 'font-family')}"
    pen.fillStyle, pen.textAlign = _token(icon.colour), "center"
    pen.fillText(_styled(f"i-{icon.name}", "content", "::before").strip('"'), icon.centre, icon.middle)


async def _draw_mask(pen: Pen, mask: Mask) -> None:
    size = mask.size
    left, top = mask.centre - size / 2, mask.middle - size / 2
    _fill(pen, Box(left, top, size, size, "", size / 2), _styled(f"face {mask.face}", "background-color"))
    image = document.createElement("img")
    image.src = _styled(f"art-mask-{mask.face}", "background-image").removeprefix('url("').removesuffix('")')
    await image.decode()
    pen.drawImage(image, left, top - size * 0.05, size, size)  # as high on its disc as on the page
