"""What the course plugs into Jupyter's server."""

from typing import Any

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection

from course_utils.app.stills import strip_widgets


class NoDelayConnection(ZMQChannelsWebsocketConnection):
    """Send small messages at once. Nagle's algorithm caps a drag near 20 frames a second."""

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()


def before_save(model: dict[str, Any], **_: Any) -> None:
    if model.get("type") == "notebook" and model.get("content"):
        strip_widgets(model["content"])
