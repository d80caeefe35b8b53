"""What Slack tells the bot unasked."""

from bot.services.messaging import Directory
from bot.services.privacy import Privacy
from bot.services.rounds import Rounds
from bot.services.scheduling import Scheduling
from bot.services.service import Service
from bot.services.teams import Teams
from bot.slack.home import HomeTab
from bot.slack.views.blocks import Json


class Events(Service):
    user_id: str
    directory: Directory
    home: HomeTab
    privacy: Privacy
    rounds: Rounds
    scheduling: Scheduling
    teams: Teams

    async def handle(self, event: Json) -> None:
        channel = event.get("channel", "")
        match event["type"]:
            case "app_home_opened" if event.get("tab", "home") == "home":
                self.home.refresh(event["user"])
            case "user_change":
                await self.privacy.set_gone(event["user"]["id"], bool(event["user"].get("deleted")))
            case "channel_archive" | "group_archive" | "channel_left" | "group_left":
                # Asked afresh, since a repeated event may come after the bot was invited back.
                if await self.directory.obstacle(channel):
                    await self.rounds.halt(channel)
            case "channel_unarchive" | "group_unarchive":
                await self.scheduling.resume(channel)
            case "member_joined_channel" if event["user"] == self.user_id:
                await self.scheduling.resume(channel)
            case "member_joined_channel" | "member_left_channel" as kind:
                self.directory.forget(channel)
                await self.teams.follow_channel(event["user"], channel, joined="joined" in kind)
