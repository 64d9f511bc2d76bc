"""Runs Main.py on many inputs, each in a forked copy of this interpreter. See batch.hpp."""

import atexit
import gc
import io
import os
import sys
import time

# Importing these has no effect that a program could see, and is slow.
PRELOADED = "array bisect collections copy functools heapq io itertools json math queue re".split()
# Whether it failed, its CPU seconds, its output and its errors.
Result = tuple[bool, float, bytes, bytes]


def run_program(code: object, given: int, output: int, errors: int) -> None:
    for number, descriptor in enumerate((given, output, errors)):
        os.dup2(descriptor, number)
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__ = os.path.abspath("Main.py")
    sys.argv = ["Main.py"]
    status = 1
    try:
        try:
            exec(code, main.__dict__)  # type: ignore[arg-type]
        except SystemExit as stop:
            if stop.code is not None and (stop.code or not isinstance(stop.code, int)):
                raise
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        # As at a real exit, objects may still print, and files are flushed.
        sys.stdout.flush()
        main.__dict__.clear()
        gc.collect()
        for stream in (sys.stdout, sys.stderr, sys.__stdout__):
            if stream and not stream.closed:
                stream.flush()
        status = 0
    finally:
        os._exit(status)


def memory_file(content: bytes) -> int:
    descriptor = os.memfd_create("stream")
    os.pwrite(descriptor, content, 0)
    return descriptor


def run_forked(code: object, text: bytes) -> Result:
    streams = [memory_file(text), memory_file(b""), memory_file(b"")]
    child = os.fork()
    if child == 0:
        run_program(code, *streams)
    _, status, usage = os.wait4(child, 0)
    output, errors = (os.pread(end, os.fstat(end).st_size, 0) for end in streams[1:])
    for descriptor in streams:
        os.close(descriptor)
    return status != 0, usage.ru_utime + usage.ru_stime, output, errors


def run_function(code: object, text: bytes) -> Result:
    """A function and its driver need only fresh globals, which cost far less than a fork."""
    buffers = [io.BytesIO(text), io.BytesIO(), io.BytesIO()]
    streams = [io.TextIOWrapper(buffer, "utf-8", write_through=True) for buffer in buffers]
    sys.stdin, sys.stdout, sys.stderr = streams
    started = time.process_time()
    depth = sys.getrecursionlimit()
    has_failed = False
    try:
        exec(code, {"__name__": "__main__"})  # type: ignore[arg-type]
    except BaseException:
        has_failed = True
    sys.setrecursionlimit(depth)
    return has_failed, time.process_time() - started, buffers[1].getvalue(), buffers[2].getvalue()


def serve() -> None:
    with open("Main.py", encoding="utf-8") as file:
        source = file.read()
    code = compile(source, "Main.py", "exec")
    for name in set(PRELOADED).intersection(source.replace(",", " ").split()):
        __import__(name)
    requests = open(0, "rb", closefd=False)
    deadline = time.monotonic() + int(requests.readline()) / 1000
    inputs = [requests.read(int(line)) for line in iter(requests.readline, b"")]
    before = os.stat(".").st_mtime_ns
    getattr(gc, "freeze", gc.collect)()  # so that a copy collects only what it has made
    run = run_function if "\ndef unstuck_call(" in source else run_forked
    for text in inputs:
        has_failed, seconds, output, errors = run(code, text)
        head = f"{int(has_failed)} {int(1000 * seconds)} {len(output)} {len(errors)}\n"
        os.write(1, head.encode() + output + errors)
        # The next run must not find a file that this one has left.
        if time.monotonic() > deadline or os.stat(".").st_mtime_ns != before:
            break


serve()
