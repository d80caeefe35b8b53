"""Connecting the bot to a Slack workspace."""

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.common import show
from bot.errors import Refusal
from bot.files import written_whole

if TYPE_CHECKING:
    from bot.settings import Settings
    from bot.slack.identity import Identity

_NAMES = ("SLACK_BOT_TOKEN", "SLACK_APP_TOKEN", "SLACK_SIGNING_SECRET")


def setup(
    url: Annotated[
        str | None, typer.Option(help="The bot's public https address, for HTTP instead of Socket Mode.")
    ] = None,
) -> None:
    """Create the Slack app, check its tokens, and write them to .env."""
    import asyncio

    from bot import settings
    from bot.slack.manifest import create_app_link

    if url and not re.match(r"https://[^/\s]", url):
        raise Refusal("Slack only calls https addresses; give --url like https://quiz.example.com.")
    secrets: dict[str, str | None] = dict.fromkeys(_NAMES)
    command = settings.load(**secrets).command
    show(f"1. Open this link, choose your workspace and create the app:\n\n{create_app_link(command, url)}\n")
    show("2. Under Install App, install it and copy the Bot User OAuth Token (xoxb-…).")
    secrets["SLACK_BOT_TOKEN"] = _ask("Bot token")
    settings.load(**secrets)
    if url:
        show("3. Under Basic Information, copy the Signing Secret.")
        secrets["SLACK_SIGNING_SECRET"] = _ask("Signing secret")
    else:
        show(
            "3. Under Basic Information, generate an App-Level Token "
            "(xapp-…) with the connections:write scope."
        )
        secrets["SLACK_APP_TOKEN"] = _ask("App token")
    identity = asyncio.run(_check(settings.load(**secrets)))
    _write(Path(".env"), secrets)
    show(f"Connected to {identity.team}, and wrote .env, which only you can read.")
    show(f"Run `quizbot`. Then, in a channel, type `/invite @{identity.name}` and `{command} schedule`.")


def _ask(label: str) -> str:
    answer = typer.prompt(label, hide_input=True) if sys.stdin.isatty() else sys.stdin.readline()
    if not answer.strip():
        raise Refusal(f"No {label.lower()} was given, so nothing was written; run `quizbot setup` again.")
    return str(answer).strip()


async def _check(loaded: "Settings") -> "Identity":
    from bot.slack.identity import identify, web_client

    identity = await identify(
        web_client(loaded.slack_bot_token, loaded.slack_api_url), loaded.slack_app_token
    )
    if identity.missing_scopes:
        raise Refusal(
            f"The app lacks the scopes {', '.join(identity.missing_scopes)}; add them and reinstall it."
        )
    return identity


def _write(path: Path, secrets: dict[str, str | None]) -> None:
    """Other settings in the file stay. It is never readable by others, even for a moment."""
    lines = path.read_text("utf-8-sig").splitlines() if path.exists() else []
    kept = [line for line in lines if line.removeprefix("export ").partition("=")[0].strip() not in secrets]
    kept += [f"{name}={value}" for name, value in secrets.items() if value]
    with written_whole(path, "w", encoding="utf-8") as file:
        file.write("\n".join(kept) + "\n")
