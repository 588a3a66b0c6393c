"""Reading functions: the source of ours, and whether a learner's has been written yet."""

import ast
import dis
import inspect
import textwrap
from collections.abc import Callable, Iterator
from types import CodeType
from typing import Any

_DOES_NOTHING = {"RESUME", "NOP", "POP_TOP", "RETURN_VALUE", "RAISE_VARARGS", "PUSH_NULL"}


def plain_source(function: Callable[..., Any]) -> str:
    """A function's source as a beginner would type it: no annotations and no docstring."""
    source = textwrap.dedent(inspect.getsource(function))
    node = ast.parse(source).body[0]
    if not isinstance(node, ast.FunctionDef):
        return source
    for argument in ast.walk(node.args):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    lines = source.splitlines()
    first = node.body[0]
    start = first.end_lineno if ast.get_docstring(node) else first.lineno - 1
    while start and lines[start - 1].lstrip().startswith("#"):
        start -= 1
    return "\n".join([f"def {node.name}({ast.unparse(node.args)}):", *lines[start:]]) + "\n"


def is_blank(function: Any) -> bool:
    """Is the whole body `...`, `pass`, `return ...` or `raise NotImplementedError`?"""
    if not inspect.isfunction(function):
        return False
    steps = list(dis.get_instructions(function))
    used = [step.argval for step in steps if step.opname not in _DOES_NOTHING]
    if used[:1] == ["NotImplementedError"]:
        return True
    return all(
        step.argval is None or step.argval is ...
        if step.opname in ("LOAD_CONST", "RETURN_CONST")
        else step.opname in _DOES_NOTHING
        for step in steps
    )


def _global_names(code: CodeType) -> Iterator[str]:
    yield from (step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL")
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _global_names(constant)


def helpers_of(function: Any) -> list[Callable[..., Any]]:
    """The learner's other functions that this one calls, directly or not, nearest first."""
    found: list[Any] = [function] if inspect.isfunction(function) else []
    for caller in found:
        named = [caller.__globals__.get(name) for name in _global_names(caller.__code__)]
        for value in [*named, *inspect.getclosurevars(caller).nonlocals.values()]:
            is_theirs = inspect.isfunction(value) and value.__globals__ is caller.__globals__
            if is_theirs and value not in found:
                found.append(value)
    return found[1:]
