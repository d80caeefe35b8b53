"""Merging a bank's topics."""

from bot.errors import Refusal
from bot.services.topics import Topics
from bot.slack.payloads import InBank, Merging
from bot.slack.routes import Controls
from bot.slack.turn import Turn
from bot.slack.views import topics as view
from bot.slack.views.screens import Reply

CONTROLS = Controls(admin=True)


@CONTROLS.add("topics")
async def on_topics(data: InBank, topics: Topics) -> Reply:
    return view.topic_list(await topics.survey(data.bank), data.page)


@CONTROLS.add("choose-merge")
async def on_choose(turn: Turn, data: InBank, topics: Topics) -> Reply:
    # A typed name wins, since a phone's menu may offer no way to clear it.
    name = turn.entered("name")
    into = "" if name else turn.entered("into")
    if not (ids := turn.value("topics")):
        raise Refusal("Choose the topics to move.", "topics")
    if not into and not name:
        raise Refusal("Choose a topic to move them into, or type a new name.", "name")
    asked = Merging(bank=data.bank, topics=ids, into=into, name=name)
    return view.preview(await topics.preview(data.bank, ids, into, name), asked)


@CONTROLS.add("merge-topics", changes_home=True)
async def on_merge(data: Merging, topics: Topics) -> Reply:
    merge = await topics.preview(data.bank, data.topics, data.into, data.name)
    if data.agreed != merge.seal:
        return view.preview(merge, data)
    await topics.merge(merge)
    return view.merged(merge)
