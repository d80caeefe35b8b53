"""The admin, who sets the course up, and each week looks at everything and checks it."""

import asyncio
import json
import os
import re
from collections import Counter
from datetime import timedelta
from unittest.mock import patch

from bot.cli import common, data
from tests.bench.weeks.cast import BANK, ZONES


class Lead:
    def __init__(self, run):
        self.run, self.me, self.seen = run, run.world.admin, []

    async def sets_up(self):
        me, course, room = self.me, self.run.course, self.run.room
        await me.types("/quiz import")
        await me.submits({"File": [(f"{BANK}.yaml", course.file())]})
        assert f"{course.size} ready" in me.modal, me.modal
        await me.submits()
        await me.closes()
        room.members[me.id] = None
        await me.types(f"/quiz schedule 09:00 mon-fri {ZONES[0]} {BANK}", room)
        del room.members[me.id]  # Or the track would enrol them too.
        await me.types(f"/quiz track {BANK} {course.exam} <#{room.id}> {course.joiners_weeks} weeks")
        await me.taps("Open")
        await me.taps("Report and joiners")
        await me.submits({"Monthly report": [me]})
        while me.modal:
            await me.closes()

    async def looks(self):
        me = self.me
        await me.types("/quiz report")
        self.keeps("the report", me.last_reply)
        await me.opens_home()
        self.keeps("Home", me.home)
        await me.types("/quiz track")
        self.keeps("the tracks", me.last_reply)
        await me.taps("Open")
        pages = [self.keeps("the track", me.last_reply)]
        while "Next" in me.last_reply.buttons:
            await me.taps("Next")
            pages.append(self.keeps("the track", me.last_reply))
        await self.checks("\n".join(pages))
        for button in ("Nudge", "Send me the CSV"):
            await me.taps(button)
            self.keeps(f"the reply to {button}", me.last_reply)

    def reads_the_mail(self):
        for message in self.me.dms:
            self.keeps("a direct message", message)

    def keeps(self, name, screen):
        lines = [*screen.text.splitlines(), *screen.buttons, *map(repr, screen.files.items())]
        self.seen.append([f"{name}, {self.run.world.now:%d %b}: {line}" for line in lines])
        return screen.text

    async def checks(self, text):
        def expect(what, shown, counted):
            problem = f"{self.run.world.now:%d %b}: the track shows {shown}, and {what} has {counted}"
            self.run.expect("track", shown == counted, problem)

        total, parts = re.search(r"(\d+) enrolled: (.*)", text).groups()
        counts = +Counter({status: int(n) for n, status in re.findall(r"(\d+) ([a-z ]+)", parts)})
        named = re.findall(r"• (Member \d+): ([a-z ]+?)(?: \(.*\))?, (?:readiness (\d+)%|no readiness)", text)
        rows = await self.exports()
        names = {student.me.id: student.me.name for student in self.run.students}
        expect("the export", int(total), len(rows))
        expect("the export", counts, Counter(row["progress"] if row["shares"] else "private" for row in rows))
        shared = [row for row in rows if row["shares"]]
        exported = [(names[row["member"]], row["progress"], str(row["readiness"] or "")) for row in shared]
        expect("the export", sorted(named), sorted(exported))

        # The export comes from the same code as the screen, so both are held to what members really did.
        enrolled = [student for student in self.run.students if student.is_enrolled]
        truth = {s.me.name: await status_of(s) for s in enrolled if s.habits.shares and s.last_acted}
        expect("the members' own record", {name: status for name, status, _ in named}, truth)
        expect("the members' own record", int(total), len(enrolled))
        self.last_line = f"{total} enrolled: {parts}"

    async def exports(self):
        """`quizbot export tracks`, on the simulation's data and clock."""
        world = self.run.world
        path = self.run.folder / f"{world.namespace}.jsonl"
        with (
            patch.dict(os.environ, QUIZBOT_REDIS_URL=world.settings["redis_url"]),
            patch.object(common.options, "namespace", world.namespace),
            patch("bot.clock.system_clock", lambda: world.now),
            patch("bot.logs.configure"),
        ):
            await asyncio.to_thread(data.tracks, None, path)
        return [json.loads(line) for line in path.read_text().splitlines()]


async def status_of(student):
    """By the table in docs/tracks.md."""
    today = student.today
    if student.has_passed:
        return "passed"
    if not student.started:
        return "not started"
    if today > student.exam:
        return "past the date"
    since = [student.kept_up + timedelta(days=n) for n in range(1, (today - student.kept_up).days)]
    if sum(map(student.works_on, since)) >= 3:
        return "behind"
    await student.me.types("/quiz goal show")
    return "behind" if "won't be covered" in student.me.last_reply else "on track"
