"""One question as an admin sees it, and the forms that change it.

`here` is a Shown, which every control carries.
"""

from bot.rules.phrases import count
from bot.rules.rounds import FEWEST_FOR_FIGURES
from bot.services.repairs import Impact
from bot.services.reviewing import Case, Verb
from bot.slack.payloads import Data, InBank, Ruled, Shown
from bot.slack.views import blocks as b
from bot.slack.views.asking import lettered, option_list, prompt
from bot.slack.views.blocks import INPUT_LIMIT, Blocks, Json
from bot.slack.views.posts import typed_key
from bot.slack.views.results import note_text
from bot.slack.views.screens import Message, Modal
from bot.slack.views.text import after, brief, literal, percent, size, when
from questions.kinds.rules import Control
from questions.model import Question, Status

KEY_LIMIT = 800


def nothing_to_review(skipped: int, sealed: int, bank: str) -> Message:
    text = (
        f"That was the last one. The {skipped:,} skipped will come up again."
        if skipped
        else "✅ Nothing is waiting for review."
    )
    if sealed:
        text = f"{sealed:,} in an open round can be reviewed once you have answered it. " + (
            text if skipped else ""
        )
    buttons = b.actions(
        b.run("Start again", f"review {bank}") if skipped else None,
        b.run("Post a question", f"post {bank}"),
        b.run("Banks", "banks"),
    )
    return Message(text, b.sections(text) + buttons, title="Review")


def case_view(case: Case, here: Data, progress: str = "") -> Modal:
    question = case.question
    state = "withdrawn" if question.void else question.status.value
    blocks = b.context(progress, literal(question.bank), literal(question.topic), state, f"`{question.id}`")
    if question.status is Status.REVIEW:
        blocks += b.sections(after("🟡", question.review_reason or "Held for review."))
    if case.reports:
        reports = (f"• {brief(text, 500)}" for text in case.reports[:10])
        blocks += b.sections(f"🚩 *{count(len(case.reports), 'report')}*", *reports)
    blocks += prompt(question) + _key(case) + b.sections(literal(question.explanation)) + _suggestion(case)
    if case.repairs:
        last = case.repairs[-1]
        blocks += b.context(f"Key changed {count(len(case.repairs), 'time')}", f"last {when(last.at)}")
    return Modal(
        "Review" if progress else "Question", blocks + _one_tap(question, here) + _rulings(case, here)
    )


def key_form(question: Question, here: Data) -> Modal:
    blocks = prompt(question)
    if question.kind.has_options:
        choices = [(option.id, f"{letter}. {option.text}") for letter, option in lettered(question, ())]
        blocks += option_list([after(f"{letter}.", option.text) for letter, option in lettered(question, ())])
        blocks.append(b.field("key", "Right options", b.any_of(choices, (o.id for o in question.key))))
        if question.has_key:
            accepted = b.any_of(choices, (option.id for option in question.options if option.accepted))
            blocks.append(
                b.field(
                    "accepted",
                    "Also accept",
                    accepted,
                    optional=True,
                    hint="Picking one of these counts as right too.",
                )
            )
    else:
        is_card = not question.kind.rules.is_graded
        box = b.text_box("\n".join(question.answers), lines=True, limit=KEY_LIMIT)
        blocks.append(
            b.field(
                "key", "Back" if is_card else "Accepted answers", box, hint="" if is_card else "One a line."
            )
        )
    return Modal("Set the key", blocks + _cancel(here), "Save", "save-key", here)


def edit_form(question: Question, here: Data) -> Modal:
    texts = [("prompt", "Question", question.prompt, False)]
    for letter, option in lettered(question, ()):
        texts.append((f"option-{option.id}", f"Option {letter}", option.text, False))
        texts.append(
            (
                f"why-{option.id}",
                f"Why {letter} is {'right' if option.correct else 'wrong'}"
                if question.has_key
                else f"Rationale for {letter}",
                option.rationale,
                True,
            )
        )
    if not question.kind.rules.is_graded and question.answers:
        texts.append(("back", "Back", "\n".join(question.answers), False))
    texts += [
        ("explanation", "Explanation", question.explanation, True),
        ("topic", "Topic", question.topic, True),
    ]
    blocks: Blocks = []
    for name, label, text, optional in texts:
        if size(text) > INPUT_LIMIT:
            blocks += b.context(
                f"{label} is too long for a Slack form, and stays as it is. Edit it in an export."
            )
        else:
            blocks.append(b.field(name, label, b.text_box(text, lines=name != "topic"), optional=optional))
    return Modal("Edit question", blocks + _cancel(here), "Save", "save-edit", here)


def notes_form(case: Case, here: Data) -> Modal:
    blocks = b.context("Empty a note to remove it. The model won't write it again.")
    for letter, option in lettered(case.question, ()):
        note = case.notes.get(option.id)
        box = b.text_box(note.text if note else "", lines=True, limit=1500)
        blocks.append(b.field(f"note-{option.id}", f"{letter}. {option.text}"[:150], box, optional=True))
    return Modal("Edit notes", blocks + _cancel(here), "Save", "save-notes", here)


def impact_view(old: Question, new: Question, impact: Impact, ruling: Data) -> Modal:
    def key(question: Question) -> str:
        accepted = [f"Also accepted: {option.text}" for option in question.options if option.accepted]
        return "Withdrawn" if question.void else "\n".join([*question.right_answers, *accepted])

    blocks = [
        *prompt(new),
        *b.titled("Now", key(old)),
        *b.titled("After", key(new)),
        b.DIVIDER,
        *b.sections(
            f"*{count(impact.attempts, 'answer')} will be regraded.*",
            *_who(old, new, impact),
        ),
        *b.context(
            "Each member whose result changes is told privately",
            "Reasons written for the old key are removed"
            if old.explanation != new.explanation or _lost_reasons(old, new)
            else "",
            "You can undo this",
        ),
    ]
    return Modal("Repair the key", blocks + _cancel(ruling), "Apply", "apply", ruling)


def _who(old: Question, new: Question, impact: Impact) -> list[str]:
    before, after = (
        {o.id: o.text for o in q.options if (o.correct or o.accepted) and not q.void} for q in (old, new)
    )
    lines = [f"Those who picked {brief(text)} gain." for one, text in after.items() if one not in before]
    lines += [f"Those who picked {brief(text)} lose." for one, text in before.items() if one not in after]
    if impact.members < FEWEST_FOR_FIGURES:
        return [*lines, "Fewer than five members answered, so a count would give their picks away."]
    return [
        *lines,
        f"{count(impact.gain, 'member gains', 'members gain')} ({count(impact.points_given, 'point')}).",
        f"{count(impact.lose, 'member loses', 'members lose')} ({count(impact.points_taken, 'point')}).",
    ]


def _cancel(here: Data) -> Blocks:
    return b.actions(b.button("Cancel", "question", here))


def _lost_reasons(old: Question, new: Question) -> bool:
    return sum(bool(o.rationale) for o in new.options) < sum(bool(o.rationale) for o in old.options)


def _key(case: Case) -> Blocks:
    question, tally = case.question, case.tally
    if not question.kind.has_options:
        return b.titled("Answer", typed_key(question))
    lines = []
    for letter, option in lettered(question, ()):
        mark = "✅ " if option.correct else "☑️ " if option.accepted else ""
        share = (
            f"_{percent(tally.picks.get(option.id, 0) / tally.answered)} picked this._"
            if tally.can_be_posted
            else ""
        )
        parts = (after(f"{mark}{letter}.", option.text), share, note_text(case.notes.get(option.id)))
        lines.append("\n".join(filter(None, parts)))
    return option_list(lines)


def _suggestion(case: Case) -> Blocks:
    found = case.hold.suggestion
    if found is None or case.question.has_key:
        return []
    letters = [letter for letter, option in lettered(case.question, ()) if option.id in found.option_ids]
    what = ", ".join(letters) or brief(found.text, 200)
    return b.sections(
        f"🤖 *The model suggests* {what} ({found.agreed} of {found.asked} tries agreed). "
        "It can be wrong, so check."
    )


def _one_tap(question: Question, here: Data) -> Blocks:
    if question.kind.rules.control is not Control.TAP:
        return []
    taps = [
        b.button(letter, "rule", Ruled(**dict(here), do="key", right=(o.id,)))
        for letter, o in lettered(question, ())
    ]
    return b.context("Tap the right answer:") + b.actions(*taps)


def _rulings(case: Case, here: Data) -> Blocks:
    question, hold = case.question, case.hold
    is_held, is_retired = question.status is Status.REVIEW, question.status is Status.RETIRED
    in_queue = Shown(**dict(here)).place is not None

    def rule(label: str, do: Verb, offered: object, style: str = "") -> Json | None:
        return b.button(label, "rule", Ruled(**dict(here), do=do), style=style) if offered else None

    keep = "Keep both" if hold.twin else "Keep this key" if is_held else "Dismiss reports"
    return b.actions(
        rule("Use the file's key", "proposal", is_held and hold.proposal),
        rule("Replace the original", "merge", is_held and hold.twin),
        rule(keep, "keep", question.has_key and (is_held or case.reports)),
        b.button("Set key…", "key", here),
        b.button("Edit", "edit", here),
        b.button("Edit notes", "notes", here) if question.key else None,
        rule("Undo repair", "undo", case.can_undo),
        rule("Void", "void", question.has_key and not question.void),
        rule("Restore", "restore", is_retired),
        rule("Discard" if is_held else "Retire", "retire", not is_retired, "danger"),
        b.button("Skip", "skip", here)
        if in_queue
        else b.button("Back to bank", "bank", InBank(bank=question.bank)),
    )
