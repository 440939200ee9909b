"""A relay on loopback that stands for the Wi-Fi between a page and the server, and fails as Wi-Fi does."""

import socket
from contextlib import suppress
from dataclasses import dataclass
from threading import Thread
from typing import Literal

# Silent: all is lost, and nobody is told. Refusing: connections are closed. Deaf: only the answers are lost.
Fault = Literal["silent", "refusing", "deaf"]


@dataclass
class _Connection:
    page: socket.socket
    server: socket.socket
    fault: Fault | None

    def close(self) -> None:
        for end in (self.page, self.server):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()


class Wifi:
    """Use it in a `with`. A connection that has met a fault never works again."""

    def __init__(self, server_port: int) -> None:
        self._server_port = server_port
        self._fault: Fault | None = None
        self._connections: list[_Connection] = []
        self.carried: list[int] = []  # The size of each piece, either way.
        self.listener = socket.create_server(("127.0.0.1", 0), backlog=128)
        self.port: int = self.listener.getsockname()[1]

    def __enter__(self) -> "Wifi":
        Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):
            self.listener.shutdown(socket.SHUT_RDWR)
        self.listener.close()
        self.fail("refusing")

    def reroute(self, link: str) -> str:
        return link.replace(f":{self._server_port}/", f":{self.port}/")

    def fail(self, fault: Fault) -> None:
        self._fault = fault
        for connection in self._connections.copy():
            connection.fault = connection.fault or fault
            if fault == "refusing":
                connection.close()

    def mend(self) -> None:
        self._fault = None

    def _accept(self) -> None:
        while True:
            try:
                page, _ = self.listener.accept()
            except OSError:
                return
            connection = _Connection(page, socket.socket(), self._fault)
            self._connections.append(connection)
            try:
                connection.server.connect(("127.0.0.1", self._server_port))
            except OSError:
                connection.fault = "refusing"
            if connection.fault == "refusing":
                connection.close()
                continue
            for carry in (self._carry_up, self._carry_down):
                Thread(target=carry, args=(connection,), daemon=True).start()

    def _carry_up(self, connection: _Connection) -> None:
        with suppress(OSError):
            connection.server.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := connection.page.recv(65536):
                self.carried.append(len(data))
                if connection.fault != "silent":
                    connection.server.sendall(data)
        if not connection.fault:
            connection.close()

    def _carry_down(self, connection: _Connection) -> None:
        with suppress(OSError):
            connection.page.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := connection.server.recv(65536):
                self.carried.append(len(data))
                if not connection.fault:
                    connection.page.sendall(data)
        if not connection.fault:
            connection.close()
