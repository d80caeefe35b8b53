"""The yardsticks: Bolt apps that ack a tap and open one small modal.

By Socket Mode it has Bolt's default settings. By signed HTTP it is bare: tuned as the bot is.
"""

import asyncio
import gc
import os
import re

import aiohttp
import uvloop
from aiohttp import web
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_bolt.authorization import AuthorizeResult
from slack_sdk.web.async_client import AsyncWebClient

MODAL = {
    "type": "modal",
    "title": {"type": "plain_text", "text": "Your result"},
    "blocks": [{"type": "section", "text": {"type": "mrkdwn", "text": "Correct"}}],
}


async def on_tap(ack, body, client):
    await ack()
    await client.views_open(trigger_id=body["trigger_id"], view=MODAL)


async def default(token, api_url):
    app = AsyncApp(client=AsyncWebClient(token, base_url=api_url))
    app.action(re.compile(".*"))(on_tap)
    await AsyncSocketModeHandler(app).connect_async()
    print("running", flush=True)
    await asyncio.Event().wait()


async def bare(token, api_url):
    known = AuthorizeResult(enterprise_id=None, team_id=None, bot_token=token)

    async def authorize():
        return known

    client = AsyncWebClient(base_url=api_url, session=aiohttp.ClientSession())
    app = AsyncApp(client=client, authorize=authorize, process_before_response=True)
    app.action(re.compile(".*"))(on_tap)
    runner = web.AppRunner(app.web_app(), access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    gc.freeze()
    gc.set_threshold(10_000)
    print(f"running at http://127.0.0.1:{runner.addresses[0][1]}/slack/events", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    slack = os.environ.pop("SLACK_BOT_TOKEN"), os.environ["QUIZBOT_SLACK_API_URL"]
    if os.environ.get("SLACK_APP_TOKEN"):
        asyncio.run(default(*slack))
    else:
        uvloop.run(bare(*slack))
