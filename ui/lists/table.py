"""The top of an opened or pasted table, and the choices that decide which words it gives."""

import htpy as h
from htpy import Node

from ui.kit.i18n import _
from ui.kit.messages import Msg
from ui.kit.widgets import choices, icon, listing, sends, tick, truth
from ui.lists.intake import ChoiceTap, Intake
from ui.lists.parts import shortened
from ui.lists.wording import column_letter, switch_label, table_label

_ROWS_UNDER_THE_HEADER = 3
_MOST_COLUMNS = 30


def view_intake(intake: Intake) -> Node:
    tables, reading = intake.tables, intake.reading
    label = _("Sheet") if tables[0].name else _("How to split the lines")
    sheets = {str(index): table_label(table) for index, table in enumerate(tables)}
    return (
        intake.has_choices
        and h.div(".panel.intake")[
            len(tables) > 1 and choices(label, ChoiceTap.SHEET, sheets, str(intake.choice.sheet), "sheets"),
            _view_table(intake) if intake.is_table else bool(reading.heading) and _view_heading(intake),
            [
                tick(switch_label(name), Msg(ChoiceTap.SWITCH, name), is_on=on)
                for name, on in reading.switches.items()
            ],
        ]
    )


def _view_table(intake: Intake) -> Node:
    table, reading = intake.table, intake.reading
    columns, is_all = sorted(table.columns)[:_MOST_COLUMNS], reading.columns == table.columns
    rows = table.rows[: max(reading.top, 1) + _ROWS_UNDER_THE_HEADER]
    advice = _("Tap a letter for the column of words, or a number for the header row.")
    return [
        h.p("#table-advice")[reading.is_guess and [h.strong(".tag")[_("A guess")], " "], advice],
        h.div(".word-table", tabindex=0, role="group", aria_labelledby="table-advice")[
            h.table[
                h.thead[h.tr[h.td, [_view_column(c, is_on=c in reading.columns) for c in columns]]],
                h.tbody[
                    [
                        h.tr(class_={"above": number <= reading.top})[
                            _view_row(number, table.numbers[number - 1], is_on=number == reading.top),
                            [
                                h.td(class_={"taken": c in reading.columns})[shortened(row.get(c, ""))]
                                for c in columns
                            ],
                        ]
                        for number, row in enumerate(rows, 1)
                    ]
                ],
            ]
        ],
        tick(
            _("Take every column"), Msg(ChoiceTap.COLUMN, str(columns[0]) if is_all else "all"), is_on=is_all
        ),
    ]


def _view_column(column: int, *, is_on: bool) -> Node:
    letter = column_letter(column)
    label = _("Column {letter} holds the words", letter=letter)
    return h.th(scope="col")[
        h.button(sends(Msg(ChoiceTap.COLUMN, str(column))), aria_pressed=truth(is_on), title=label)[
            letter, is_on and [icon("check"), h.small[_("The words")]]
        ]
    ]


def _view_row(place: int, number: int, *, is_on: bool) -> Node:
    label = _("Row {number} is the header", number=number)
    return h.th(scope="row")[
        h.button(sends(Msg(ChoiceTap.HEADER, str(place))), aria_pressed=truth(is_on), title=label)[
            number, is_on and h.small[_("Header")]
        ]
    ]


def _view_heading(intake: Intake) -> Node:
    cells = [cell for row in intake.table.rows[: intake.reading.heading] for cell in row.values()]
    question = _("Is “{text}” a heading?", text=shortened(listing(cells)))
    answers = {"drop": _("Yes, leave it out"), "keep": _("No, play with it")}
    return h.div(".setting")[
        h.p[question], choices(question, ChoiceTap.HEADING, answers, "drop" if intake.reading.top else "keep")
    ]
