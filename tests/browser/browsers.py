"""Headless Chromium and Firefox, driven with real clicks and keys, by the standard library alone.

Both take commands as JSON on a WebSocket of the loopback interface: Chromium in its DevTools protocol, and
Firefox in WebDriver BiDi. Neither can look up a host, so a page that needs the network fails.
"""

import atexit
import base64
import json
import os
import re
import shlex
import socket
import struct
import subprocess
import time
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, ClassVar
from urllib.parse import urlsplit

PATIENCE_SECONDS = 300


class WebSocket:
    def __init__(self, address: str) -> None:
        url = urlsplit(address)
        self.socket = socket.create_connection(("127.0.0.1", url.port), PATIENCE_SECONDS)
        self.stream = self.socket.makefile("rb")
        self.socket.sendall(
            f"GET {url.path} HTTP/1.1\r\nHost: {url.netloc}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            f"Sec-WebSocket-Key: {base64.b64encode(os.urandom(16)).decode()}\r\n"
            "Sec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        head = b"".join(iter(lambda: self.stream.readline().strip(), b""))
        if not head.startswith(b"HTTP/1.1 101"):
            raise RuntimeError(f"{address} refuses a WebSocket: {head!r} {self.stream.read(500)!r}")

    def send(self, message: Any) -> None:
        data = json.dumps(message).encode()
        if len(data) < 126:
            length = struct.pack("!B", 0x80 | len(data))
        else:
            length = struct.pack("!BH", 0x80 | 126, len(data))
        mask = 0x55  # four times over; Firefox refuses zeros
        self.socket.sendall(b"\x81" + length + bytes([mask] * 4) + bytes(byte ^ mask for byte in data))

    def receive(self) -> Any:
        data = b""
        is_last = False
        while not is_last:
            flags, length = self.stream.read(2)
            if length >= 126:
                length = int.from_bytes(self.stream.read(2 if length == 126 else 8), "big")
            data += self.stream.read(length)
            is_last = bool(flags & 0x80)
        return json.loads(data)


class Browser(ABC):
    """One tab. `folder` is an empty one, for the profile."""

    def __init__(self, folder: Path, command: list[str], path: str = "") -> None:
        log = folder / "log"
        with log.open("w") as out:
            self.process = subprocess.Popen(
                command, stdout=out, stderr=out, env={**os.environ, "HOME": str(folder)}
            )
        atexit.register(self.process.terminate)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := re.search(r"listening on (ws://\S+)\n", log.read_text(errors="replace"))):
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{command[0]} did not start:\n{log.read_text(errors='replace')}")
            time.sleep(0.1)
        self.link = WebSocket(found[1] + path)
        self.envelope: dict[str, str] = {}
        self.calls = 0

    def call(self, method: str, **params: Any) -> Any:
        self.calls += 1
        self.link.send({"id": self.calls, "method": method, "params": params, **self.envelope})
        while (answer := self.link.receive()).get("id") != self.calls:
            pass
        if "error" in answer:
            raise RuntimeError(f"{method}: {answer}")
        return answer["result"]

    def close(self) -> None:
        self.link.stream.close()
        self.link.socket.close()
        self.process.terminate()
        self.process.wait()

    def value(self, expression: str) -> Any:
        """Of JavaScript, which is anything that JSON can hold."""
        answer = self.evaluate(f"(async () => JSON.stringify(await ({expression}) ?? null))()")
        if "exceptionDetails" in answer:
            raise RuntimeError(f"{expression}: {answer['exceptionDetails']}")
        return json.loads(answer["result"]["value"])

    @abstractmethod
    def evaluate(self, script: str) -> Any: ...

    @abstractmethod
    def open(self, page: Path, width: int, height: int) -> None: ...

    @abstractmethod
    def click(self, x: int, y: int) -> None: ...

    @abstractmethod
    def press(self, key: str) -> None: ...

    @abstractmethod
    def choose(self, selector: str, paths: list[Path]) -> None:
        """Fills an input of files."""

    @abstractmethod
    def screenshot(self) -> bytes:
        """As PNG."""

    @abstractmethod
    def printed(self) -> bytes:
        """As PDF, on A4."""


class Chromium(Browser):
    def __init__(self, folder: Path, is_dark: bool) -> None:
        command = [
            *shlex.split(
                "chromium --headless --disable-gpu --disable-quic --no-first-run --disable-sync --no-proxy-server"
            ),
            *shlex.split(
                "--disable-background-networking --disable-component-update --remote-debugging-port=0"
            ),
            "--host-resolver-rules=MAP * ~NOTFOUND",
            f"--user-data-dir={folder}/profile",
            *(["--no-sandbox"] if os.geteuid() == 0 else []),
            "about:blank",
        ]
        super().__init__(folder, command)
        tab = self.call("Target.createTarget", url="about:blank")
        self.envelope = self.call("Target.attachToTarget", flatten=True, **tab)
        scheme = {"name": "prefers-color-scheme", "value": "dark" if is_dark else "light"}
        self.call("Emulation.setEmulatedMedia", features=[scheme])

    def evaluate(self, script: str) -> Any:
        return self.call("Runtime.evaluate", expression=script, awaitPromise=True)

    def open(self, page: Path, width: int, height: int) -> None:
        self.call(
            "Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=False
        )
        self.call("Page.navigate", url=page.resolve().as_uri())
        while self.value("document.readyState") != "complete":
            time.sleep(0.05)

    def click(self, x: int, y: int) -> None:
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def press(self, key: str) -> None:
        for kind in ("keyDown", "keyUp"):
            self.call("Input.dispatchKeyEvent", type=kind, key=key)

    def choose(self, selector: str, paths: list[Path]) -> None:
        element = self.evaluate(f"document.querySelector({json.dumps(selector)})")["result"]
        self.call("DOM.setFileInputFiles", objectId=element["objectId"], files=list(map(str, paths)))

    def drop(self, x: int, y: int, paths: list[Path]) -> None:
        data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            self.call("Input.dispatchDragEvent", type=kind, x=x, y=y, data=data)

    def screenshot(self) -> bytes:
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])

    def printed(self) -> bytes:
        return base64.b64decode(self.call("Page.printToPDF", paperWidth=8.27, paperHeight=11.69)["data"])


class Firefox(Browser):
    KEYS: ClassVar = {
        "Backspace": "\ue003",
        "Enter": "\ue006",
        "End": "\ue010",
        "Home": "\ue011",
        "ArrowLeft": "\ue012",
        "ArrowUp": "\ue013",
        "ArrowRight": "\ue014",
        "ArrowDown": "\ue015",
    }

    def __init__(self, folder: Path, is_dark: bool) -> None:
        preferences = {
            "network.dns.disabled": True,
            "network.proxy.type": 0,
            "network.trr.mode": 5,
            "network.captive-portal-service.enabled": False,
            "network.connectivity-service.enabled": False,
            "datareporting.policy.dataSubmissionEnabled": False,
            "layout.css.prefers-color-scheme.content-override": 0 if is_dark else 1,
        }
        (folder / "user.js").write_text(
            "".join(f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items())
        )
        command = [
            *shlex.split("firefox-esr --headless --no-remote --remote-debugging-port 0 --profile"),
            str(folder),
        ]
        super().__init__(folder, command, "/session")
        self.call("session.new", capabilities={})
        self.tab = self.call("browsingContext.create", type="tab")

    def evaluate(self, script: str) -> Any:
        return self.call("script.evaluate", expression=script, awaitPromise=True, target=self.tab)

    def open(self, page: Path, width: int, height: int) -> None:
        self.call("browsingContext.navigate", url=page.resolve().as_uri(), wait="complete", **self.tab)
        self.call("browsingContext.setViewport", viewport={"width": width, "height": height}, **self.tab)

    def perform(self, device: str, actions: list[dict[str, Any]]) -> None:
        self.call(
            "input.performActions", actions=[{"type": device, "id": device, "actions": actions}], **self.tab
        )

    def click(self, x: int, y: int) -> None:
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.perform("pointer", [{"type": "pointerMove", "x": x, "y": y}, *presses])

    def press(self, key: str) -> None:
        self.perform("key", [{"type": kind, "value": self.KEYS[key]} for kind in ("keyDown", "keyUp")])

    def choose(self, selector: str, paths: list[Path]) -> None:
        element = self.evaluate(f"document.querySelector({json.dumps(selector)})")["result"]
        files = list(map(str, paths))
        self.call("input.setFiles", element={"sharedId": element["sharedId"]}, files=files, **self.tab)

    def screenshot(self) -> bytes:
        return base64.b64decode(self.call("browsingContext.captureScreenshot", **self.tab)["data"])

    def printed(self) -> bytes:
        return base64.b64decode(
            self.call("browsingContext.print", page={"width": 21, "height": 29.7}, **self.tab)["data"]
        )
