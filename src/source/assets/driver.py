def unstuck_call(function: object) -> None:
    """Follows a solution's own text, whose names may hide the built-in ones. See driver.hpp."""
    import json
    import sys
    from builtins import hasattr, list

    def plain(value):  # type: ignore[no-untyped-def]
        if hasattr(value, "tolist"):
            return value.tolist()
        return list(value) if hasattr(value, "__iter__") else value.__float__()

    arguments = [json.loads(line) for line in sys.stdin.buffer.read().splitlines()]
    result = function(*arguments)  # type: ignore[operator]
    answer = json.dumps(result, separators=(",", ":"), default=plain)
    sys.stdout.write("\n@unstuck-answer " + answer + "\n")
