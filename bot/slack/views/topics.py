"""A bank's topics beside its blueprint, and merging them."""

from collections.abc import Sequence

from bot.rules.phrases import count
from bot.rules.topics import Survey, Topic
from bot.services.topics import Merge
from bot.slack.payloads import InBank, Merging
from bot.slack.views import blocks as b
from bot.slack.views.blocks import Blocks, Json
from bot.slack.views.screens import Modal
from bot.slack.views.text import brief, percent
from questions.model import MAX_LABEL_CHARACTERS

_PAGE = 30
_LISTED = 8
_NONE = "(no topic)"


def topic_list(survey: Survey, page: int) -> Modal:
    bank, shown, unweighted = survey.bank, survey.topics[page * _PAGE :][:_PAGE], survey.unweighted
    blocks = [b.header(f"Topics of {bank}"), *b.sections(_warning(survey) if unweighted else "")]
    for topic in shown:
        weight = _share(topic) or ", no weight" * bool(unweighted)
        move = b.button("Move", "merge-topics", Merging(bank=bank, topics=[topic.id]))
        blocks += b.sections(
            _name(topic.name),
            count(topic.size, "question") + weight + _looks_like(topic),
            beside=move if topic.suggestion else None,
        )
    has_more = len(survey.topics) > (page + 1) * _PAGE
    blocks += b.actions(
        _suggestions(survey),
        b.button("Previous", "topics", InBank(bank=bank, page=page - 1)) if page else None,
        b.button("More", "topics", InBank(bank=bank, page=page + 1)) if has_more else None,
        b.button("Exam and weights", "blueprint", InBank(bank=bank)),
    )
    if not shown:
        return Modal("Topics", blocks + b.sections("There are no topics here."))
    # A menu holds 100, so the blueprint's come first. Any other can be typed.
    targets = sorted((topic for topic in survey.topics if topic.name), key=lambda topic: not topic.share)
    blocks += [b.DIVIDER, b.field("topics", "Move these", b.any_of(_choices(shown)))]
    if targets:
        blocks.append(b.field("into", "Into", b.one_of(_choices(targets), menu=True), optional=True))
    label = "Or a new name" if targets else "A new name"
    blocks.append(b.field("name", label, b.text_box(limit=MAX_LABEL_CHARACTERS), optional=bool(targets)))
    return Modal("Topics", blocks, "Preview", "choose-merge", InBank(bank=bank))


def preview(merge: Merge, asked: Merging) -> Modal:
    changed = "⚠️ The bank changed since you looked, so nothing was moved. Check this again."
    blocks = [*b.sections(changed if asked.agreed else ""), *_changes(merge, "will have")]
    blocks += b.sections(
        "Members keep their progress and review dates. Later imports under an old name go to the new one.",
        "To part merged topics again, you would edit each question.",
    )
    blocks += b.context("Nothing has changed yet.")
    blocks += b.actions(b.button("Back to topics", "topics", InBank(bank=asked.bank)))
    return Modal("Topics", blocks, "Merge", "merge-topics", asked.model_copy(update={"agreed": merge.seal}))


def merged(merge: Merge) -> Modal:
    back = b.button("Topics", "topics", InBank(bank=merge.after.bank))
    return Modal("Topics", [b.header("✅ Merged"), *_changes(merge, "has"), *b.actions(back)])


def unweighted(surveys: Sequence[Survey], *, is_stored: bool) -> Blocks:
    """For an import. Its preview has no buttons, since they would leave it."""
    blocks: Blocks = []
    for survey in surveys[:_LISTED]:
        topics, more = survey.unweighted[:_LISTED], len(survey.unweighted) - _LISTED
        advice = "move them to one of the exam's topics, or give theirs a weight."
        blocks += b.sections(
            _warning(survey),
            *(f"• {_name(t.name)}: {count(t.size, 'question')}{_looks_like(t)}" for t in topics),
            f"and {count(more, 'more topic')}" if more > 0 else "",
            advice.capitalize() if is_stored else f"After importing, you can {advice}",
        )
        if is_stored:
            blocks += b.actions(_suggestions(survey), b.button("Topics", "topics", InBank(bank=survey.bank)))
    return blocks


def _changes(merge: Merge, has: str) -> Blocks:
    blocks: Blocks = []
    was = {topic.id: topic for topic in merge.before.topics}
    for target in merge.after.topics:
        if sources := [topic for topic, name in merge.moves if target.id == Topic(name, 0, 0).id]:
            share = was[target.id].share if target.id in was else 0
            weight = f" and {percent(target.share)} of the exam" if target.share else ""
            weight += f" (it had {percent(share)})" if share and share != target.share else ""
            blocks += b.sections(
                f"*→* {_name(target.name)} {has} {count(target.size, 'question')}{weight}. From:",
                *(f"• {_name(t.name)}: {count(t.size, 'question')}{_share(t)}" for t in sources),
            )
    return blocks + b.sections(_warning(merge.after) if merge.after.unweighted else "")


def _warning(survey: Survey) -> str:
    return f"⚠️ {brief(survey.warning, 400)}"


def _suggestions(survey: Survey) -> Json | None:
    # As many as fit in a button's value.
    ids = [topic.id for topic in survey.topics if topic.suggestion][:100]
    asked = Merging(bank=survey.bank, topics=ids)
    return b.button("See the suggested moves", "merge-topics", asked, style="primary") if ids else None


def _choices(topics: Sequence[Topic]) -> b.Choices:
    return [(topic.id, topic.name or _NONE) for topic in topics]


def _looks_like(topic: Topic) -> str:
    return f". Looks like {_name(topic.suggestion)}" if topic.suggestion else ""


def _share(topic: Topic) -> str:
    return f", {percent(topic.share)} of the exam" if topic.share else ""


def _name(name: str) -> str:
    return f"“{brief(name, MAX_LABEL_CHARACTERS)}”" if name else _NONE
