"""Running an app on a socket."""

import logging
import os
import socket
from collections.abc import Callable
from types import FrameType

import uvicorn
from litestar.types import ASGIApp

from lethe_core.errors import BusyError, LetheError

STRAGGLER_SECONDS = 3
"""How long a request in hand, or a client that has stopped reading, may delay a shutdown."""


def bind(host: str, port: int) -> socket.socket:
    """Port 0 takes any that is free."""
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except socket.gaierror as error:
        raise LetheError(f"Cannot listen on '{host}': {error.strerror}.") from error
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno else error
        raise BusyError(f"Cannot listen on {host}, port {port}: {reason}. Choose another with --port.") from error
    # asyncio sets this only on sockets that it made. Without it, each body waits 40 ms for its headers' ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


class Server(uvicorn.Server):
    """Tells `on_exit` of a signal at once, because an event stream would never end by itself."""

    def __init__(self, app: ASGIApp, on_exit: Callable[[], None] = lambda: None) -> None:
        super().__init__(
            uvicorn.Config(
                app, log_config=None, access_log=False, timeout_graceful_shutdown=STRAGGLER_SECONDS, ws="none"
            )
        )
        self._on_exit = on_exit

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        if self.should_exit:
            self.force_exit = True
            logging.getLogger("uvicorn.error").setLevel(logging.CRITICAL)  # it reports what it cuts short as a fault
        self.stop()

    def stop(self) -> None:
        self._on_exit()
        self.should_exit = True
