import os
from contextlib import ExitStack

import lab
import pytest


# Not for the session: while Playwright runs, it holds the thread's event loop.
@pytest.fixture(scope="module")
def browser():
    try:
        with lab.chromium() as chromium:
            yield chromium
    except lab.NoBrowser as reason:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(reason))


@pytest.fixture(scope="session")
def server():
    with lab.course_open() as running:
        yield running


@pytest.fixture
def open_notebook(browser, server):
    """`open_notebook(name, **options)`; its page and kernel are closed after the test."""
    with ExitStack() as stack:
        yield lambda name, **options: stack.enter_context(
            lab.open_notebook(browser, server, name, **options)
        )
