"""Carries a payload to the app, by Socket Mode or signed HTTP, and brings back its ack."""

import asyncio
import contextlib
import hashlib
import hmac
import json
import secrets
import time
from typing import Literal
from urllib.parse import urlencode

import aiohttp
from aiohttp import web

from bot.sandbox.schema import Json
from bot.sandbox.workspace import APP_ID, SlackError, Workspace

SIGNING_SECRET = "sandbox-signing-secret"
MAX_SOCKETS = 10

Kind = Literal["slash_commands", "interactive", "events_api"]


class AppConnection:
    def __init__(self, workspace: Workspace) -> None:
        self.events_url: str | None = None
        self.ack_seconds = 3.0
        self._workspace = workspace
        self._sockets: list[web.WebSocketResponse] = []
        self._connected = asyncio.Event()
        self._turn = 0
        self._acks: dict[str, asyncio.Future[Json]] = {}
        self._http: aiohttp.ClientSession | None = None
        self._ticket = secrets.token_hex(12)

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/link", self._serve_socket)]

    def new_socket_url(self) -> str:
        return f"{self._workspace.url.replace('http', 'ws', 1)}/link?ticket={self._ticket}"

    async def send(self, kind: Kind, payload: Json, *, retry: int = 0) -> Json:
        """The ack's body, which may be empty. Its time limit is real time, whatever the clock says."""
        try:
            async with asyncio.timeout(self.ack_seconds):
                if self.events_url:
                    return await self._by_http(self.events_url, kind, payload, retry)
                return await self._by_socket(kind, payload, retry)
        except TimeoutError:
            if not self.events_url and not self._sockets:
                raise SlackError("dispatch_failed", "the app is not connected") from None
            raise SlackError("operation_timeout", f"no ack within {self.ack_seconds:g} s") from None
        except (aiohttp.ClientError, ConnectionError) as error:
            raise SlackError("dispatch_failed", f"the app could not be reached: {error}") from None

    async def drop_sockets(self) -> None:
        dropped, self._sockets = self._sockets, []
        self._connected.clear()
        for socket in dropped:
            await socket.close()

    async def close(self) -> None:
        await self.drop_sockets()
        if self._http:
            await self._http.close()
            self._http = None

    async def _by_socket(self, kind: Kind, payload: Json, retry: int) -> Json:
        while not self._sockets:
            await self._connected.wait()
        envelope_id = secrets.token_hex(16)
        envelope: Json = {"envelope_id": envelope_id, "type": kind, "payload": payload}
        envelope["accepts_response_payload"] = (
            kind == "slash_commands" or payload["type"] == "view_submission"
        )
        if kind == "events_api":
            envelope |= {"retry_attempt": retry, "retry_reason": "timeout" if retry else ""}
        ack: asyncio.Future[Json] = asyncio.get_running_loop().create_future()
        self._acks[envelope_id] = ack
        self._turn += 1
        try:
            await self._sockets[self._turn % len(self._sockets)].send_json(envelope)
            return await ack
        finally:
            del self._acks[envelope_id]

    async def _serve_socket(self, request: web.Request) -> web.WebSocketResponse:
        if request.query.get("ticket") != self._ticket or len(self._sockets) >= MAX_SOCKETS:
            raise web.HTTPForbidden
        # A client that never answers the close must not hold up a stop.
        socket = web.WebSocketResponse(timeout=0.2)
        await socket.prepare(request)
        hello = {"num_connections": len(self._sockets) + 1, "connection_info": {"app_id": APP_ID}}
        await socket.send_json({"type": "hello", **hello})
        self._sockets.append(socket)
        self._connected.set()
        try:
            async for frame in socket:
                self._take_ack(frame.data)
        finally:
            with contextlib.suppress(ValueError):
                self._sockets.remove(socket)
            if not self._sockets:
                self._connected.clear()
        return socket

    def _take_ack(self, frame: str) -> None:
        try:
            reply = json.loads(frame)
            ack, body = self._acks.get(reply["envelope_id"]), dict(reply.get("payload") or {})
        except (ValueError, TypeError, KeyError):
            self._workspace.refuse("socket", "invalid_ack", "a frame is not JSON with an envelope_id")
            return
        if ack and not ack.done():
            ack.set_result(body)

    async def _by_http(self, url: str, kind: Kind, payload: Json, retry: int) -> Json:
        if kind == "events_api":
            body, content_type = json.dumps(payload), "application/json"
        else:
            fields = payload if kind == "slash_commands" else {"payload": json.dumps(payload)}
            body, content_type = urlencode(fields), "application/x-www-form-urlencoded"
        headers = {"Content-Type": content_type, **_signed(body)}
        if retry:
            headers |= {"X-Slack-Retry-Num": str(retry), "X-Slack-Retry-Reason": "http_timeout"}
        if self._http is None:
            # Slack doesn't queue one member behind another, so neither may the pool.
            self._http = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        async with self._http.post(url, data=body, headers=headers, allow_redirects=False) as response:
            text = await response.text()
        if response.status != 200:
            raise SlackError("dispatch_failed", f"the app answered HTTP {response.status}")
        if not text or response.content_type != "application/json":
            return {"text": text} if text else {}
        try:
            return dict(json.loads(text))
        except (ValueError, TypeError):
            raise SlackError("invalid_ack", "the ack is not a JSON object") from None


def _signed(body: str) -> dict[str, str]:
    # Bolt checks the timestamp against the wall clock, not the injected one.
    timestamp = str(int(time.time()))
    digest = hmac.new(SIGNING_SECRET.encode(), f"v0:{timestamp}:{body}".encode(), hashlib.sha256)
    return {"X-Slack-Request-Timestamp": timestamp, "X-Slack-Signature": f"v0={digest.hexdigest()}"}
