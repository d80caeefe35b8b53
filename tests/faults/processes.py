"""Real bots and Redis servers, as children that a test may kill."""

import asyncio
import inspect
import os
import random
import re
import socket
import subprocess
import sys
import time
from contextlib import suppress

import aiohttp
from redis.asyncio import Redis
from redis.exceptions import RedisError

PATIENCE_SECONDS = 60


async def until(condition, what, seconds=PATIENCE_SECONDS):
    """The condition's first true value. A Redis that is away counts as false."""
    deadline = time.monotonic() + seconds
    while True:
        with suppress(RedisError):
            found = condition()
            if found := (await found if inspect.isawaitable(found) else found):
                return found
        assert time.monotonic() < deadline, f"Waited {seconds} s for {what}."
        await asyncio.sleep(0.02)


def free_port():
    """Below the range that the system hands out, so that it is still free after an outage."""
    while True:
        with suppress(OSError), socket.socket() as probe:
            probe.bind(("127.0.0.1", port := random.randrange(20_000, 32_000)))
            return port


def self_signed(folder):
    """One file, with a certificate for loopback and its key."""
    certificate, key = folder / "redis.pem", folder / "key"
    command = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost"]
    command += ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    certificate.write_text(certificate.read_text() + key.read_text())
    return certificate


class Child:
    def __init__(self, folder, command, settings=None):
        folder.mkdir(exist_ok=True)
        self.folder, self._command = folder, [str(word) for word in command]
        inherited = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        self._env = inherited | (settings or {})
        self.process = None

    @property
    def log(self):
        return (self.folder / "output.log").read_text(errors="replace")

    def spawn(self):
        assert self.process is None or self.process.poll() is not None
        with (self.folder / "output.log").open("a") as log:
            self.process = subprocess.Popen(
                self._command,
                cwd=self.folder,
                env=self._env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                # As in Python, a file that may not grow is then an error, like a full disk, and no signal.
                restore_signals=False,
            )

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    async def ended(self):
        await until(lambda: self.process.poll() is not None, "the process to end")
        return self.process.returncode


class Bot(Child):
    def __init__(self, folder, settings, *arguments):
        super().__init__(folder, [sys.executable, "-m", "bot.cli", *(arguments or ["run"])], settings)
        self._starts = 0
        self.url = ""

    async def start(self):
        def addresses():
            assert self.process.poll() is None, self.log
            return re.findall(r"health is at (\S+)/healthz", self.log)[self._starts :]

        self.spawn()
        self.url = (await until(addresses, "the bot to start"))[0]
        self._starts += 1
        return self

    async def get(self, path):
        async with aiohttp.ClientSession() as session, session.get(self.url + path) as response:
            return response.status, await response.text()

    async def is_ready(self):
        return (await self.get("/readyz"))[0] == 200

    async def is_unready(self):
        return (await self.get("/readyz"))[0] == 503


class Server(Child):
    """A durable Redis on loopback, or a Sentinel."""

    def __init__(self, folder, program, lines, *, sentinel=False, password=None, certificate=None):
        super().__init__(folder, [program, folder / "server.conf", *(["--sentinel"] if sentinel else [])])
        self.port, self._access = free_port(), {"password": password}
        lines = ["bind 127.0.0.1", *lines, *([f"requirepass {password}"] if password else [])]
        if not sentinel:
            lines[:0] = ["appendonly yes", "appendfsync always", 'save ""', "repl-diskless-sync-delay 0"]
        if certificate:
            lines += ["port 0", f"tls-port {self.port}", "tls-auth-clients no"]
            lines += [f'tls-{name}-file "{certificate}"' for name in ("cert", "key", "ca-cert")]
            self._access |= {"ssl": True, "ssl_ca_certs": str(certificate)}
        else:
            lines.append(f"port {self.port}")
        (folder / "server.conf").write_text("\n".join(lines) + "\n")
        self.url = f"redis://127.0.0.1:{self.port}"

    async def start(self):
        def answers():
            assert self.process.poll() is None, self.log
            return self.ask("PING")

        self.spawn()
        await until(answers, "Redis to start")
        return self

    async def ask(self, *command):
        options = {"decode_responses": True, "protocol": 2, "retry": None, **self._access}
        async with Redis(host="127.0.0.1", port=self.port, **options) as redis:
            return await redis.execute_command(*command)
