"""A member's goals, how ready they are, and what to study next."""

from bot.rules.phrases import count, date_text
from bot.rules.readiness import ANSWERS_FOR_TOPIC, CONFIDENCE, WEAK_BELOW, Estimate, TopicReadiness
from bot.services.practice import Run
from bot.services.progress import Outlook
from bot.slack.payloads import Refit, Spot
from bot.slack.views import blocks as b
from bot.slack.views.blocks import Blocks
from bot.slack.views.plan import choice_blocks, goal_line, plan_blocks
from bot.slack.views.screens import Message, Modal
from bot.slack.views.text import bar, brief, literal, percent
from questions.text import fold


def readiness_blocks(outlook: Outlook, topics: int = 12) -> Blocks:
    found = outlook.readiness
    if found.overall:
        share = percent(found.overall.value)
        overall = f"You would get about *{share}* of new questions right "
        overall += f"({_range(found.overall)} on one paper)."
    elif found.answers_needed > outlook.unseen:
        overall = "Too few answers for an overall estimate, and this bank is too small to give one."
    else:
        more = count(found.answers_needed or 1, "more new question")
        overall = f"Too few answers for an overall estimate. Answer {more}."
    blocks = b.sections(
        f"*Readiness: {brief(outlook.bank.title or outlook.bank.name)}*", _goal(outlook), overall
    )
    if outlook.plan and outlook.choices:
        blocks += choice_blocks(outlook.plan, outlook.bank.name, outlook.choices)
    tried = [(outlook.right.get(fold(topic.topic), 0), topic) for topic in found.topics if topic.answered]
    # One more right and one more wrong, so that 0 of 9 comes before 0 of 1.
    tried.sort(key=lambda pair: (pair[0] + 1) / (pair[1].answered + 2))
    for right, topic in tried[:topics]:
        go = b.button("Practise", "again", Spot(run=Run(id="", bank=outlook.bank.name, topic=topic.topic)))
        blocks += b.sections(_topic(right, topic), beside=go if topic.size else None)
    untried = [topic.topic for topic in found.topics if topic.topic in found.uncovered and not topic.answered]
    blocks += b.sections(f"*Not covered yet:* {brief(', '.join(filter(None, untried)), 400)}" * any(untried))
    method = f"From your first attempts, with {percent(CONFIDENCE)} ranges. It is not a chance of passing."
    return blocks + b.context(
        f"Weakest {topics} of {len(tried)} topics" * (len(tried) > topics), method * bool(found.overall)
    )


def readiness_message(outlook: Outlook) -> Message:
    bank = outlook.bank.name
    buttons = b.actions(
        b.run("Practise", "" if outlook.exam else f"practise {bank}", style="primary"),
        b.run("Change goal" if outlook.exam else "Set a goal", f"goal {bank}"),
        b.button("Study time", "pace"),
        b.button("All topics again", "refit", Refit(bank=bank)) if _only(outlook) else None,
    )
    blocks = plan_blocks(outlook.plan, offer_choices=outlook.choices is None)
    return Message(
        "Your readiness", blocks + readiness_blocks(outlook) + _others(outlook) + buttons, title="Your goal"
    )


def goal_form(banks: list[str], chosen: str, outlook: Outlook) -> Modal:
    hint = "Choose another bank to add a goal beside this one." if outlook.exam else ""
    blocks = [
        *plan_blocks(outlook.plan),
        *b.sections(_goal(outlook) or "I plan your days so that you meet every question before the exam."),
        b.bank_field(banks, chosen, hint),
        b.field("date", "Exam date", b.date_picker(outlook.exam)),
        *b.actions(
            b.run("Readiness", f"goal show {outlook.bank.name}"),
            b.button("Study time", "pace"),
            b.run("Remove goal", f"goal off {outlook.bank.name}") if outlook.exam else None,
        ),
    ]
    return Modal("Your goal", blocks + _others(outlook), "Save", "save-goal")


def _others(outlook: Outlook) -> Blocks:
    blocks: Blocks = []
    for goal in [goal for goal in outlook.goals if goal.bank != outlook.bank.name][-8:]:
        text = f"Your goal in {literal(goal.bank)}: {date_text(goal.exam)}"
        blocks += b.sections(text, beside=b.run("Open", f"goal show {goal.bank}"))
    return blocks


def _topic(right: int, topic: TopicReadiness) -> str:
    share = right / topic.answered
    mark = "⚠️ Weak: " * (topic.answered >= ANSWERS_FOR_TOPIC and share < WEAK_BELOW)
    expected = f", expect {percent(e.value)} ({_range(e)})" if (e := topic.estimate) else ""
    name = brief(topic.topic or "Other", 60)
    return f"{mark}{name}: {right} of {topic.answered} right\n{bar(share)} {percent(share)} so far{expected}"


def _range(estimate: Estimate) -> str:
    return f"{estimate.low * 100:.0f}–{percent(estimate.high)}"


def _only(outlook: Outlook) -> tuple[str, ...]:
    return next((goal.topics for goal in outlook.goals if goal.bank == outlook.bank.name), ())


def _goal(outlook: Outlook) -> str:
    if outlook.exam is None:
        return ""
    if (days := (outlook.exam - outlook.today).days) <= 0:
        return (
            f"🎯 Your exam was on {date_text(outlook.exam)}." if days else "🎯 Your exam is today. Good luck!"
        )
    plan = outlook.plan
    rest = [goal_line(plan, aim) for aim in plan.goals if aim.bank == outlook.bank.name] if plan else []
    return " ".join([f"🎯 Exam on {date_text(outlook.exam)}, in {count(days, 'day')}.", *rest])
