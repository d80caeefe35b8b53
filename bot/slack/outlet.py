"""Posts and direct messages: what services say, drawn and sent."""

import json
from datetime import datetime
from typing import Any

from bot.services.content import Board, Brief, Content, Correction, Notice, RoundPost, WeeklyPost
from bot.services.messaging import Refused
from bot.slack.gateway import Gateway
from bot.slack.identity import Identity
from bot.slack.views import boards, brief, notices, posts
from bot.slack.views.blocks import Json, halved
from bot.slack.views.screens import Message

# The whole workspace can read metadata, so it holds an opaque tag and nothing else.
_EVENT = "quizbot_post"
_QUIET = {"unfurl_links": False, "unfurl_media": False}


def draw(content: Content) -> Message:
    match content:
        case RoundPost():
            return posts.round_post(content)
        case Board():
            return boards.shared_board(content)
        case WeeklyPost():
            return boards.weekly_post(content)
        case Brief():
            return brief.brief(content)
        case Correction():
            return notices.correction(content)
        case Notice():
            return notices.notice(content)


class SlackOutlet:
    def __init__(self, gateway: Gateway, identity: Identity) -> None:
        self._gateway = gateway
        self._identity = identity

    async def post(self, channel: str, content: Content, tag: str = "") -> str:
        metadata, body = {"event_type": _EVENT, "event_payload": {"tag": tag}}, _body(content)
        # A second place for the tag, as some report that Slack drops metadata that no manifest declares.
        body["blocks"][0] = body["blocks"][0] | {"block_id": f"tag:{tag}"}
        reply = await self._gateway.call(
            "chat.postMessage", channel=channel, metadata=metadata, **body, **_QUIET
        )
        return str(reply["ts"])

    async def copies(self, channel: str, tag: str, since: datetime) -> list[str]:
        query = {
            "channel": channel,
            "oldest": f"{since.timestamp():.6f}",
            "include_all_metadata": "true",
            "limit": 200,
        }
        found: list[str] = []
        while True:
            page = await self._gateway.call("conversations.history", can_wait=False, **query)
            found += [message["ts"] for message in page["messages"] if self._is_ours(message, tag)]
            if not (cursor := page.get("response_metadata", {}).get("next_cursor")):
                return sorted(found, key=float)
            query["cursor"] = cursor

    async def update(self, channel: str, message: str, content: Content) -> None:
        is_a_count = isinstance(content, RoundPost) and content.is_open
        await self._send("chat.update", content, can_wait=is_a_count, channel=channel, ts=message)

    async def delete(self, channel: str, message: str) -> None:
        await self._gateway.call("chat.delete", channel=channel, ts=message)

    async def tell(self, member: str, content: Content) -> None:
        await self._send("chat.postMessage", content, can_wait=True, channel=member, **_QUIET)

    async def send_file(self, member: str, name: str, data: bytes) -> None:
        call = self._gateway.call_patiently
        channel = (await call("conversations.open", users=member))["channel"]["id"]
        slot = await call("files.getUploadURLExternal", filename=name, length=len(data))
        await self._gateway.upload(slot["upload_url"], data)
        files = json.dumps([{"id": slot["file_id"], "title": name}])
        await call("files.completeUploadExternal", files=files, channel_id=channel)

    async def _send(self, method: str, content: Content, **arguments: Any) -> None:
        """Slack's limit is known only roughly, so what it finds too long is cut, unless it is being asked."""
        try:
            await self._gateway.call(method, **arguments, **_body(content))
        except Refused as error:
            if str(error) != "msg_blocks_too_long" or (isinstance(content, RoundPost) and content.is_open):
                raise
            await self._gateway.call(method, **arguments, **halved(_body(content)))

    def _is_ours(self, message: Json, tag: str) -> bool:
        metadata = message.get("metadata") or {}
        is_tagged = (
            metadata.get("event_type") == _EVENT and metadata.get("event_payload", {}).get("tag") == tag
        )
        is_tagged = is_tagged or any(
            block.get("block_id") == f"tag:{tag}" for block in message.get("blocks", [])[:1]
        )
        return is_tagged and message.get("bot_id") in (None, self._identity.bot_id)


def _body(content: Content) -> Json:
    return draw(content).payload() | {"parse": "none"}
