"""What Slack tells the bot unasked."""

from bot.rules.phrases import find_zone
from bot.services.daily import Daily
from bot.services.habits import Habits
from bot.services.messaging import Directory
from bot.services.outreach import Outreach
from bot.services.privacy import Privacy
from bot.services.rounds import Rounds
from bot.services.scheduling import Scheduling
from bot.services.service import Service
from bot.services.teams import Teams
from bot.services.tracks import Tracks
from bot.slack.home import HomeTab
from bot.slack.views.blocks import Json


class Events(Service):
    user_id: str
    directory: Directory
    daily: Daily
    habits: Habits
    home: HomeTab
    outreach: Outreach
    privacy: Privacy
    rounds: Rounds
    scheduling: Scheduling
    teams: Teams
    tracks: Tracks

    async def handle(self, event: Json) -> None:
        channel = event.get("channel", "")
        match event["type"]:
            case "app_home_opened" if event.get("tab", "home") == "home":
                self.home.refresh(event["user"])
            case "user_change":
                user = event["user"]
                await self.privacy.set_gone(user["id"], bool(user.get("deleted")))
                is_guest = bool(user.get("is_restricted") or user.get("is_ultra_restricted"))
                await self.daily.follow(user["id"], find_zone(user.get("tz") or ""), is_guest=is_guest)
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
                if "joined" in kind:
                    await self.tracks.on_join(event["user"], channel)
                    await self.outreach.greet(event["user"], channel)
                else:
                    await self.habits.leave_channel(event["user"], channel)
