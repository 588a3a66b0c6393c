"""`course open`, really running, for a user whose own Jupyter set-up is unhelpful."""

import json
import os
import socket
import sys
import urllib.error
from dataclasses import replace
from types import SimpleNamespace
from urllib.parse import urlsplit

import lab
import pytest
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection

from course_utils.app.server import NoDelayConnection
from course_utils.data.bundled import bundled

USER_FILES = {
    "config/jupyter_server_config.json": {
        "ServerApp": {"root_dir": "/no/such/folder"},
        "IdentityProvider": {"token": ""},
    },
    "data/kernels/python3/kernel.json": {
        "argv": ["some-other-python"],
        "display_name": "Another Python",
        "language": "python",
    },
}
WIDGET_WITH_A_STILL = """
import io, ipywidgets, PIL.Image
png = io.BytesIO()
PIL.Image.new("RGB", (40, 30), "teal").save(png, "png")
bundle = ipywidgets.IntSlider(7)._repr_mimebundle_() | {"image/png": png.getvalue()}
display(bundle, raw=True)
"""


@pytest.fixture(scope="module")
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


@pytest.fixture(scope="module")
def server(tmp_path_factory, busy_port):
    home = tmp_path_factory.mktemp("home")
    for name, content in USER_FILES.items():
        (home / name).parent.mkdir(parents=True)
        (home / name).write_text(json.dumps(content))
    folder = home / "我的 課程"
    folder.mkdir()
    (folder / "random.py").write_text("raise SystemExit('a file of the learner')")
    with lab.course_open(folder, f"--port={busy_port}", home=home) as running:
        (folder / "random.py").unlink()
        yield running


def test_a_busy_port_gives_way_to_another_on_loopback(server, busy_port):
    address = urlsplit(server.url)
    assert address.hostname == "127.0.0.1" and address.port != busy_port


def test_the_token_is_needed(server):
    with pytest.raises(urllib.error.HTTPError, match="403"):
        replace(server, token="").api("api/contents")


def test_the_users_configuration_is_untouched(server):
    files = [path.name for path in (server.home / "config").iterdir() if path.is_file()]
    assert files == ["jupyter_server_config.json"]


def test_comms_stay_off_subshells(server):
    settings = server.api("lab/api/settings/@jupyterlab/apputils-extension:kernels-settings")
    assert settings["schema"]["properties"]["commsOverSubshells"]["default"] == "disabled"


def test_the_printed_link_opens_the_first_lesson_without_pop_ups(server, browser):
    first = min(bundled("notebooks").glob("*.ipynb")).name
    with browser.new_context() as context:
        page = context.new_page()
        page.set_default_timeout(90_000)
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(next(word for word in server.log.split() if word.startswith(server.url)))
        page.locator("#jp-main-statusbar").get_by_text("Idle").wait_for()
        assert page.evaluate(f"{lab.PANEL}.context.path") == first
        assert page.locator(".jp-Dialog, .Toastify__toast").count() == 0
    assert not [url for url in requests if "/api/news" in url or "/api/update" in url]


def test_the_kernel_is_this_python_and_a_saved_widget_leaves_its_still(server, open_notebook):
    name = server.add_notebook(
        "練習 1.ipynb",
        "import sys; print(sys.prefix)",
        WIDGET_WITH_A_STILL,
        "ipywidgets.Checkbox(description='mine')",
    )
    notebook = open_notebook(name)
    notebook.run_all()
    notebook.cell("IntSlider").get_by_role("slider").wait_for()
    python, explorer, own = (cell.outputs[0] for cell in notebook.save().cells)
    assert python.text.strip() == sys.prefix
    assert set(explorer.data) == {"image/png", "text/plain"}
    assert list(own.data) == ["text/plain"] and "mine" in own.data["text/plain"]

    notebook.close()
    reopened = open_notebook(name)
    reopened.cell("IntSlider").locator(".jp-RenderedImage img").wait_for()
    assert reopened.page.get_by_text("model not found").count() == 0


def test_saved_widget_state_is_dropped(server):
    notebook = {"cells": [], "metadata": {"widgets": {}}, "nbformat": 4, "nbformat_minor": 5}
    server.api("api/contents/state.ipynb", {"type": "notebook", "content": notebook}, "PUT")
    assert json.loads((server.folder / "state.ipynb").read_bytes())["metadata"] == {}


def test_the_websocket_turns_nagle_off(monkeypatch):
    calls = []
    handler = SimpleNamespace(set_nodelay=calls.append)
    monkeypatch.setattr(NoDelayConnection, "websocket_handler", handler)
    monkeypatch.setattr(ZMQChannelsWebsocketConnection, "connect", lambda _: calls.append("go"))
    NoDelayConnection().connect()
    assert calls == [True, "go"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM to pass on")
def test_stopping_the_command_stops_the_server_and_leaves_nothing(tmp_path):
    with lab.course_open(env={"TMPDIR": str(tmp_path)}) as server:
        assert list(tmp_path.iterdir())
    assert server.process.returncode == 0 and not list(tmp_path.iterdir())
    with pytest.raises(urllib.error.URLError):
        server.api("api/status")
