"""Checking an installation."""

import typer

from bot.cli.common import options, show


def doctor() -> None:
    """Check Slack, Redis and the model, and say how to fix what is wrong. Exits with 1 if a check fails."""
    import asyncio

    from bot import logs
    from bot.cli.checks import examine, read_settings
    from bot.cli.finding import FAIL

    async def failures() -> int:
        failed = 0
        async for finding in examine(settings, wrong, options.namespace):
            show(str(finding))
            failed += finding.mark == FAIL
        return failed

    settings, wrong = read_settings()
    logs.configure(settings.log_format)
    if asyncio.run(failures()):
        raise typer.Exit(1)
