"""A relay on loopback that stands for the Wi-Fi between a page and the server, and fails as Wi-Fi does."""

import socket
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from threading import Event, Thread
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
        self._storm: int | None = None
        self._flowing = Event()
        self._flowing.set()
        self.mishaps: Counter[str] = Counter()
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
        self.mend()
        self.fail("refusing")

    def reroute(self, link: str) -> str:
        return link.replace(f":{self._server_port}/", f":{self.port}/")

    def fail(self, fault: Fault) -> None:
        self._fault = fault
        for connection in self._connections.copy():
            connection.fault = connection.fault or fault
            if fault == "refusing":
                connection.close()

    def stall(self) -> None:
        """Nothing is lost, and nothing moves until it is mended."""
        self._flowing.clear()

    def storm(self, seed: int) -> None:
        """Until it is mended, all that passes is delayed, and some of it is stalled or cut off part of the way."""
        self._storm = seed

    def mend(self) -> None:
        self._fault = self._storm = None
        self._flowing.set()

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
            for up in (True, False):
                Thread(target=self._carry, args=(connection, len(self._connections), up), daemon=True).start()

    def _carry(self, connection: _Connection, number: int, up: bool) -> None:
        source, sink = (connection.page, connection.server) if up else (connection.server, connection.page)
        weather = None
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                self.carried.append(len(data))
                self._flowing.wait()
                if self._storm is not None:
                    weather = weather or Random(f"{self._storm} {number} {up}")
                    if self._is_cut(weather, data):
                        sink.sendall(data[: weather.choice([0, len(data) // 2, len(data)])])
                        connection.close()
                if connection.fault is None or (up and connection.fault == "deaf"):
                    sink.sendall(data)
        # In a storm, an order may still be on its way when its page has hung up.
        if not connection.fault and (up or self._storm is None):
            connection.close()

    def _is_cut(self, weather: Random, data: bytes) -> bool:
        """Takes as long as the network does. Orders and their news fare worse than beats, which are short."""
        risk = 0.01 if len(data) < 40 or data.startswith((b"GET", b"HTTP")) else 0.08
        (mishap,) = weather.choices(["cut", "stall", "delay"], [risk, risk, 1 - 2 * risk])
        self.mishaps[mishap] += 1
        time.sleep(weather.uniform(0.7, 2.5) if mishap == "stall" else weather.uniform(0, 0.04))
        return mishap == "cut"
