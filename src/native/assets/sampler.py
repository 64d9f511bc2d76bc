"""Runs Main.py, and writes its innermost line to stderr for every 10 ms of CPU time.

A Python handler runs only at the next jump or call, which may be lines after the busy one. So
faulthandler, which runs in the signal itself, first writes the true stack to a pipe.
"""

import faulthandler
import os
import re
import runpy
import signal
import time
from types import FrameType

DEEP = 20_000
TICK = 0.01
LINE = re.compile(rb'"Main\.py", line (\d+)')

reader, writer = os.pipe()
os.set_blocking(reader, False)
counted = time.process_time()


def sample(_signal: int, frame: "FrameType | None") -> None:
    global counted
    lines: list[int] = []
    while frame is not None and len(lines) < DEEP:
        if frame.f_code.co_filename == "Main.py":
            lines.append(frame.f_lineno or 0)
        frame = frame.f_back
    try:
        lines[:1] = [int(line) for line in LINE.findall(os.read(reader, 1 << 16))[:1]] or lines[:1]
    except BlockingIOError:
        pass
    # One long call into the library holds up many ticks.
    ticks = max(1, round((time.process_time() - counted) / TICK))
    if lines and lines[0] > 0:
        depth = " (deep recursion)" if len(lines) == DEEP else ""
        os.write(2, f"Main.py:{lines[0]}{depth}\n\n".encode() * ticks)
    counted = time.process_time()
    signal.setitimer(signal.ITIMER_PROF, TICK)


signal.signal(signal.SIGPROF, sample)
faulthandler.register(signal.SIGPROF, writer, all_threads=False, chain=True)
signal.setitimer(signal.ITIMER_PROF, TICK)
try:
    runpy.run_path("Main.py", run_name="__main__")
finally:
    signal.signal(signal.SIGPROF, signal.SIG_IGN)
