"""Checking the tokens before anything relies on them."""

import asyncio
from dataclasses import dataclass
from urllib.parse import urlsplit
from urllib.request import proxy_bypass

import aiohttp
from slack_sdk.errors import SlackApiError, SlackClientError
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from bot.errors import Refusal
from bot.slack import manifest

_SECONDS = 10
_WHERE = {
    "SLACK_BOT_TOKEN": "copy the Bot User OAuth Token from the app's OAuth & Permissions page",
    "SLACK_APP_TOKEN": "make one with the connections:write scope on the app's Basic Information page",
}


@dataclass(frozen=True)
class Identity:
    team_id: str
    team: str
    enterprise_id: str | None
    user_id: str
    name: str
    bot_id: str | None
    missing_scopes: list[str]
    missing_extras: tuple[str, ...] = ()


def web_client(
    token: str | None, api_url: str, session: aiohttp.ClientSession | None = None
) -> AsyncWebClient:
    """One that never resends, since the SDK would repeat a post whose reply was lost."""
    client = AsyncWebClient(token, api_url, session=session, retry_handlers=[])
    host = urlsplit(api_url).hostname or ""
    # The SDK sends everything through HTTPS_PROXY, even what is meant for the sandbox on this machine.
    if host in ("127.0.0.1", "localhost", "::1") or proxy_bypass(host):
        client.proxy = None
    return client


async def identify(client: AsyncWebClient, app_token: str | None) -> Identity:
    """The SDK would retry a bad app token for ever, so each is tried here once, against the clock."""
    found = await _try(client, "auth.test", "SLACK_BOT_TOKEN", client.token or "")
    if app_token:
        await _try(client, "apps.connections.open", "SLACK_APP_TOKEN", app_token)
    scopes = next((value for name, value in found.headers.items() if name.lower() == "x-oauth-scopes"), None)
    missing = [s for s in manifest.scopes() if scopes and s not in scopes.replace(" ", "").split(",")]
    return Identity(
        team_id=found.get("team_id", ""),
        team=found.get("team", ""),
        enterprise_id=found.get("enterprise_id"),
        user_id=found.get("user_id", ""),
        name=found.get("user", "quizbot"),
        bot_id=found.get("bot_id"),
        missing_scopes=[scope for scope in missing if scope not in manifest.EXTRAS],
        missing_extras=tuple(scope for scope in missing if scope in manifest.EXTRAS),
    )


async def _try(client: AsyncWebClient, method: str, setting: str, token: str) -> AsyncSlackResponse:
    try:
        async with asyncio.timeout(_SECONDS):
            return await client.api_call(method, params={"token": token})
    except SlackApiError as error:
        data = getattr(error.response, "data", None)
        if isinstance(data, dict) and getattr(error.response, "status_code", 0) == 200 and data.get("error"):
            raise Refusal(f"Slack refused {setting} ({data['error']}); {_WHERE[setting]}.") from None
    except (SlackClientError, aiohttp.ClientError, TimeoutError):
        pass
    raise Refusal(f"Slack didn't answer at {client.base_url}; check the network and QUIZBOT_SLACK_API_URL.")
