"""Runs Main.py, and writes its innermost line to stderr every 10 ms of CPU time."""

import os
import runpy
import signal
from types import FrameType

DEEP = 20_000


def sample(_signal: int, frame: "FrameType | None") -> None:
    lines: list[int] = []
    while frame is not None and len(lines) < DEEP:
        if frame.f_code.co_filename == "Main.py":
            lines.append(frame.f_lineno or frame.f_code.co_firstlineno)
        frame = frame.f_back
    if lines:
        depth = " (deep recursion)" if len(lines) == DEEP else ""
        os.write(2, f"Main.py:{lines[0]}{depth}\n\n".encode())
    signal.setitimer(signal.ITIMER_PROF, 0.01)


signal.signal(signal.SIGPROF, sample)
signal.setitimer(signal.ITIMER_PROF, 0.01)
try:
    runpy.run_path("Main.py", run_name="__main__")
finally:
    signal.signal(signal.SIGPROF, signal.SIG_IGN)
