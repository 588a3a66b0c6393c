"""Reading functions: the source of ours, and what shows in a learner's without calling it."""

import ast
import dis
import inspect
import re
import textwrap
from collections.abc import Callable, Iterator
from itertools import pairwise
from types import CodeType, FunctionType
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


def unused_parameters(function: Any) -> list[str]:
    """The parameters that are never read, or are overwritten before their first reading."""
    if not inspect.isfunction(function):
        return []
    code = function.__code__
    is_read = dict.fromkeys(code.co_cellvars, True)  # an inner function may read these
    branched = False  # after a branch, an assignment may not happen
    for step in dis.get_instructions(code):
        branched |= step.opcode in dis.hasjrel
        if step.opcode in dis.haslocal:
            # From Python 3.13, one step can do two things: STORE_FAST_LOAD_FAST has two names.
            verbs = re.findall("LOAD|STORE|DELETE", step.opname)
            names = step.argval if isinstance(step.argval, tuple) else [step.argval]
            for verb, name in zip(verbs, names, strict=False):
                if verb == "LOAD" or not branched:
                    is_read.setdefault(name, verb == "LOAD")
    required = code.co_varnames[: code.co_argcount - len(function.__defaults__ or ())]
    return [name for name in required if not is_read.get(name)]


def has_loop_without_second_turn(function: Any) -> bool:
    """Is there a `for` to which nothing jumps back, as when its body always returns?"""
    if not inspect.isfunction(function):
        return False
    steps = list(dis.get_instructions(function))
    targets = {step.argval for step in steps if "BACKWARD" in step.opname}
    return any(
        step.opname == "FOR_ITER" and not {before.offset, step.offset} & targets
        for before, step in pairwise(steps)  # a long loop starts one step early, on EXTENDED_ARG
    )


def with_helper(function: FunctionType, helper: Callable[..., Any]) -> FunctionType:
    """A copy of `function` that calls `helper` in place of its own function of that name."""
    namespace = function.__globals__ | {helper.__name__: helper}
    return FunctionType(
        function.__code__, namespace, None, function.__defaults__, function.__closure__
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
