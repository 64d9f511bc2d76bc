"""Runs /program/Main.py as CPython would. worker.ts puts the whole heap back after each run."""

import ast
import atexit
import errno

import importlib
import io
import os
import re
import signal
import sys
import threading
import time
import traceback
import types
from typing import Any, NoReturn

SOURCE = "/program/Main.py"
MAIN = types.ModuleType("__main__")
# Importing these shows or opens something.
NOISY_MODULES = {"this", "antigravity", "__hello__", "__phello__"}
# Some online judges have these, or their older Python does. Any other unknown name is a slip.
ELSEWHERE = {"numpy", "scipy", "numba", "pandas", "sympy", "networkx", "sortedcontainers"}
ELSEWHERE |= {"atcoder", "more_itertools", "bitarray", "__pypy__", "cffi", "distutils", "imp"}
# Sizes and C's `long` have 32 bits here.
NARROW_INTEGER = re.compile(r"index-sized integer|C (ssize_t|long|unsigned long)|too many items")


def halt(ending: str, detail: object = "") -> NoReturn:
    """The write never returns, so nothing is freed: that can overflow the browser's stack."""
    os.write(os.open("/dev/halt", os.O_WRONLY), f"{ending}:{detail}".encode())
    raise AssertionError


def profile() -> None:
    """Writes a line's number for each 10 ms that it takes. A signal would come a line too late."""
    spent: dict[int, float] = {}
    line, since = 0, time.perf_counter()

    def on_line(code: types.CodeType, number: int) -> object:
        nonlocal line, since
        if code.co_filename != "Main.py":
            return monitoring.DISABLE
        ticks, spent[line] = divmod(spent.get(line, 0) + time.perf_counter() - since, 0.01)
        if ticks and line:
            os.write(2, f"Main.py:{line}\n\n".encode() * int(ticks))
        line, since = number, time.perf_counter()
        return None

    monitoring = getattr(sys, "monitoring")
    monitoring.use_tool_id(monitoring.PROFILER_ID, "unstuck")
    monitoring.register_callback(monitoring.PROFILER_ID, monitoring.events.LINE, on_line)
    monitoring.set_events(monitoring.PROFILER_ID, monitoring.events.LINE)


def run_inline(thread: threading.Thread) -> None:
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception as error:
        report(error)


def imitate_linux() -> None:
    # The C version of lru_cache recurses on the browser's small stack.
    modules: dict[str, Any] = sys.modules
    modules["_functools"] = None
    del modules["functools"]
    importlib.import_module("functools")
    del modules["_functools"]
    for name in [name for name in modules if name.partition(".")[0] in ("js", "pyodide_js")]:
        del modules[name]
    # Programs start a thread or call setrlimit only for a larger stack.
    resource: Any = types.ModuleType("resource")
    vars(resource).update(RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)
    vars(resource).update(setrlimit=lambda *_: None, getrlimit=lambda _: (-1, -1))
    modules["resource"] = resource
    # PyPy's tuning changes no answer.
    modules["pypyjit"] = types.ModuleType("pypyjit")
    vars(modules["pypyjit"]).update(set_param=lambda *_, **__: None)
    vars(threading).update(stack_size=lambda size=0: 0)
    setattr(threading.Thread, "start", run_inline)
    setattr(threading.Thread, "join", lambda self, timeout=None: None)
    vars(sys).update(maxsize=2**63 - 1, platform="linux")
    vars(os).update(_exit=lambda status: halt("exited", status & 255))
    signal.signal(signal.SIGALRM, lambda *_: halt("out_of_time"))


def read_source() -> str:
    with open(SOURCE, encoding="utf-8") as file:
        return file.read()


def prepare() -> None:
    """Checks the syntax, and imports the program's standard modules once for all of its runs."""
    try:
        tree = ast.parse(read_source(), "Main.py")
        compile(tree, "Main.py", "exec")
    except (SyntaxError, ValueError) as error:
        os.write(2, "".join(traceback.format_exception_only(type(error), error)).encode())
        return
    names = [a.name for node in ast.walk(tree) if isinstance(node, ast.Import) for a in node.names]
    names += [node.module or "" for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    for name in set(names) & sys.stdlib_module_names - NOISY_MODULES:
        try:
            importlib.import_module(name)
        except ImportError:
            pass  # the run reports it, if it gets that far


def lacking_feature(error: BaseException) -> str | None:
    """What the browser lacks, if Linux would not have raised this."""
    if isinstance(error, ModuleNotFoundError):
        package = (error.name or "").partition(".")[0]
        return package if package in sys.stdlib_module_names | ELSEWHERE else None
    if isinstance(error, OverflowError) and NARROW_INTEGER.search(str(error)):
        return "64-bit sizes"
    if isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP):
        return "a system call"
    return None


def report(error: BaseException) -> None:
    if feature := lacking_feature(error):
        halt("lacking", feature)
    lines = read_source().split("\n")
    frames = [(f.f_code, line) for f, line in traceback.walk_tb(error.__traceback__)]
    own = [(code, line) for code, line in frames if code.co_filename == "Main.py"]
    text = "Traceback (most recent call last):\n"
    for code, line in own[-3:]:
        text += f'  File "Main.py", line {line}, in {code.co_name}\n'
        text += f"    {lines[line - 1].strip()}\n"
    os.write(2, f"{text}{type(error).__name__}: {error}".removesuffix(": ").encode() + b"\n")


def finish(status: int) -> NoReturn:
    atexit._run_exitfuncs()
    for stream in [sys.stdout, sys.__stdout__, sys.stderr, *vars(MAIN).values()]:
        if isinstance(stream, io.IOBase) and not stream.closed:
            stream.flush()
    halt("exited", status & 255)


def run(arguments: list[str]) -> NoReturn:
    streams = {
        "stdin": open(0, encoding="utf-8", closefd=False),
        "stdout": open(1, "w", encoding="utf-8", closefd=False),
        "stderr": open(2, "w", buffering=1, encoding="utf-8", closefd=False),
    }
    vars(sys).update(streams, **{f"__{name}__": stream for name, stream in streams.items()})
    sys.argv = ["Main.py", *arguments]
    sys.modules["__main__"] = MAIN
    MAIN.__file__ = SOURCE
    if "random" in sys.modules:
        sys.modules["random"].seed()
    try:
        exec(compile(read_source(), "Main.py", "exec"), vars(MAIN))
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            finish(stop.code or 0)
        print(stop.code, file=sys.stderr)
        finish(1)
    except BaseException as error:
        report(error)
        finish(1)
    finish(0)
