"""Runs before the first line of a program that is traced: see tracing.hpp."""
from __future__ import annotations

import sys
import threading
from collections import deque
from itertools import islice
from types import FrameType
from typing import Any

UNKNOWN = "?"


def shown(value: Any, depth: int = 0) -> str:
    """Never calls the program's own __repr__, which might change something."""
    if isinstance(value, int) and value.bit_length() > 200:
        return f"an integer of {value.bit_length()} bits"
    if value is None or type(value) in (bool, int, float):
        return repr(value)
    if type(value) in (str, bytes):
        return repr(value[:40]) + ("..." if len(value) > 40 else "")
    if isinstance(value, (list, tuple, set, frozenset, deque, dict)):
        items = value
    elif type(value).__module__ == "__main__" and hasattr(value, "__dict__"):
        items = vars(value)
    else:
        return UNKNOWN
    text = ""
    for item in islice(items, 32):
        text += ", " if text else ""
        if depth > 2 or len(text) > 60 >> depth:
            text += "..."
            break
        text += shown(item, depth + 1)
        if isinstance(items, dict):
            text += ": " + shown(items[item], depth + 1)
    ends = "()" if isinstance(items, tuple) else "[]" if isinstance(items, (list, deque)) else "{}"
    return ends[0] + text + ends[1]


def cells_of(value: Any) -> Any:
    """A copy of a table's corner, in which to find the cells that change."""
    return [row[:100] if type(row) is list else row for row in value[:300]] \
        if type(value) is list else None


def changed_cells(name: str, old: Any, new: Any) -> list[tuple[str, str]]:
    if type(old) is not list or type(new) is not list or len(old) != len(new):
        return [] if shown(old) == shown(new) else [(name, shown(new))]
    return [cell for at, (one, other) in enumerate(zip(old, new))
            if one is not other and (type(one) is not list or one != other)
            for cell in changed_cells(f"{name}[{at}]", one, other)]


class Tracer:
    def __init__(self, top: FrameType, lines: int, has_values: bool) -> None:
        self.file = top.f_code.co_filename
        self.own_line = top.f_lineno
        self.lines, self.has_values = lines, has_values
        self.errors = sys.stderr
        self.visits: dict[int, int] = {}
        self.skipped = self.written = 0
        self.known_globals: dict[str, tuple[str, Any]] = {}
        self.report_changes(0, top.f_globals, self.known_globals)

    def write(self, record: str) -> None:
        self.written += len(record) + 1
        self.errors.write(record + "\n")
        self.errors.flush()

    def line_of(self, frame: FrameType) -> int:
        """Without the line that starts this tracer; 0 outside the program's own text."""
        line = frame.f_lineno or 0
        line -= line >= self.own_line
        return line if line <= self.lines else 0

    def step(self, line: int) -> None:
        self.visits[line] = visits = self.visits.get(line, 0) + 1
        written = self.written
        most = 64 if written < 16000 else 8 if written < 32000 else 1 if written < 47000 else 0
        if visits > most:
            self.skipped += 1
        else:
            self.write(f"\x1e{line} {self.skipped}")
            self.skipped = 0

    def report_changes(self, line: int, scope: dict[str, Any],
                       known: dict[str, tuple[str, Any]]) -> None:
        for name, value in list(scope.items()):
            if not name.isidentifier() or name.startswith("__"):
                continue
            old_text, old_cells = known.get(name, (UNKNOWN, None))
            known[name] = text, cells = shown(value), cells_of(value)
            changes = [] if text in (old_text, UNKNOWN) else [(name, text)]
            if old_cells and cells and len(old_cells) == len(cells) and "..." in text:
                few = changed_cells(name, old_cells, cells)
                changes = few if 0 < len(few) <= 3 else changes
            for change in changes if line else []:
                self.write("\x1f%d %s\t%s" % (line, *change))

    def follow(self, frame: FrameType, _event: str = "", _argument: Any = None) -> Any:
        """Returns the trace function of one call. A comprehension or a lambda counts as a step."""
        if frame.f_code.co_filename != self.file or \
                frame.f_code.co_name.startswith("<") and frame.f_code.co_name != "<module>":
            return None
        known: dict[str, tuple[str, Any]] = {}
        last = self.line_of(frame) if frame.f_code.co_name != "<module>" else 0
        if last:
            self.step(last)

        def on_event(frame: FrameType, event: str, argument: Any) -> Any:
            nonlocal last
            if self.has_values and not self.skipped:
                self.report_changes(last, frame.f_globals, self.known_globals)
                if frame.f_locals is not frame.f_globals:
                    self.report_changes(last, frame.f_locals, known)
                if event == "return" and last and argument is not None:
                    self.report_changes(last, {"return": argument}, {})
            if event == "line":
                last = self.line_of(frame)
                if last:
                    self.step(last)
            return on_event

        return on_event


def start(lines: int, has_values: bool) -> None:
    top = sys._getframe(2)
    tracer = Tracer(top, lines, has_values)
    top.f_trace = tracer.follow(top)
    threading.settrace(tracer.follow)
    sys.settrace(tracer.follow)
