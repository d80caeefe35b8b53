"""The ways in from Slack: the Bolt app, by Socket Mode or by signed HTTP."""

import logging
import os
from binascii import a2b_qp
from collections.abc import Awaitable, Callable

from aiohttp import web
from pydantic_core import from_json
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncAck, AsyncApp
from slack_bolt.authorization import AuthorizeResult
from slack_sdk.signature import SignatureVerifier
from slack_sdk.socket_mode.aiohttp import SocketModeClient
from slack_sdk.socket_mode.request import SocketModeRequest
from slack_sdk.web.async_client import AsyncWebClient

from bot.slack.identity import Identity
from bot.slack.views.blocks import Json
from bot.tasks import Tasks

_ACK_SECONDS = 3


def bolt_app(client: AsyncWebClient, identity: Identity) -> AsyncApp:
    known = AuthorizeResult(
        enterprise_id=identity.enterprise_id,
        team_id=identity.team_id,
        bot_user_id=identity.user_id,
        bot_id=identity.bot_id,
        bot_token=client.token,
    )

    # Left to itself, Bolt would ask auth.test once for every request that arrives before the first reply.
    async def authorize() -> AuthorizeResult:
        return known

    # Bolt reads these itself, and would switch to OAuth or warn of a second token.
    hidden = {name: os.environ.pop(name) for name in _READ_BY_BOLT if name in os.environ}
    try:
        return AsyncApp(
            name="quizbot",
            logger=logging.getLogger("slack_bolt"),
            client=AsyncWebClient(base_url=client.base_url, session=client.session, retry_handlers=[]),
            authorize=authorize,
            # Otherwise Bolt polls for the ack every 10 ms.
            process_before_response=True,
            request_verification_enabled=False,  # `events_route` does it, before the body is parsed.
            ignoring_self_events_enabled=False,
            attaching_function_token_enabled=False,
        )
    finally:
        os.environ.update(hidden)


_READ_BY_BOLT = ("SLACK_CLIENT_ID", "SLACK_CLIENT_SECRET", "SLACK_BOT_TOKEN")


class Socket(AsyncSocketModeHandler):
    def __init__(self, app: AsyncApp, app_token: str, client: AsyncWebClient) -> None:
        super().__init__(app, app_token, web_client=client, ping_interval=5)
        self.client.proxy = client.proxy
        self._unacked = Tasks()
        self._is_stopping = False

    async def handle(self, client: SocketModeClient, req: SocketModeRequest) -> None:  # type: ignore[override]
        # Left unacknowledged, an event is sent again, and a member is told to try again.
        if not self._is_stopping:
            self._unacked.start(super().handle(client, req))

    async def mend(self) -> None:
        """An address soon expires, and the SDK would retry one that failed for ever."""
        if not await self.client.is_connected():
            self.client.wss_uri = None

    async def stop(self) -> None:
        """A form's result rides in its ack, so the socket outlasts the requests that were taken."""
        self._is_stopping = True
        await self._unacked.stop(_ACK_SECONDS)
        await self.close_async()  # type: ignore[no-untyped-call]


def events_route(
    app: AsyncApp, signing_secret: str, on_tap: Callable[[AsyncAck, Json], Awaitable[None]] | None = None
) -> Callable[[web.Request], Awaitable[web.Response]]:
    """`on_tap` is the app's listener for taps. They come in crowds, so they are spared Bolt's routing."""
    verifier = SignatureVerifier(signing_secret)

    async def receive(request: web.Request) -> web.Response:
        headers, body = request.headers, await request.read()
        timestamp = headers.get("X-Slack-Request-Timestamp", "")
        signature = headers.get("X-Slack-Signature", "")
        try:
            is_from_slack = verifier.is_valid(body, timestamp, signature)
        except (ValueError, TypeError, OverflowError):
            is_from_slack = False
        if not is_from_slack:
            return web.Response(status=401, text="The request's signature is missing, wrong or too old.")
        if on_tap and (tap := _tap_in(body)):
            await on_tap(AsyncAck(), tap)  # type: ignore[no-untyped-call]
            return web.Response()  # Slack reads nothing in a tap's ack.
        try:
            parsed = await to_bolt_request(request)
        except (ValueError, TypeError, AttributeError):
            return web.Response(status=400, text="The request's body is not one that Slack sends.")
        return await to_aiohttp_response(await app.async_dispatch(parsed))

    return receive


def _tap_in(body: bytes) -> Json | None:
    """None for any other request, and for a tap that is oddly encoded: Bolt reads those."""
    name, _, quoted = body.partition(b"=")
    # A tap carries its whole post, and urllib unquotes in Python. Quoted-printable is the same code
    # with = for %, and is read in C.
    text = a2b_qp(quoted.replace(b"+", b" ").replace(b"%", b"="))
    if name != b"payload" or len(text) != len(quoted) - 2 * quoted.count(b"%"):
        return None
    try:
        payload = from_json(text)
    except ValueError:
        return None
    return payload if isinstance(payload, dict) and payload.get("type") == "block_actions" else None
