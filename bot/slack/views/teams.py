"""Making and changing teams."""

from bot.rules.phrases import count
from bot.services.teams import MOST_PICKED, Team, team_digest
from bot.slack.payloads import Edited, Item
from bot.slack.views import blocks as b
from bot.slack.views.screens import Modal
from bot.slack.views.text import brief, snippet


def teams_form(teams: list[tuple[Team, list[str]]], editing: str = "", stayed: int = 0) -> Modal:
    """`stayed` counts the members of a channel that were just left in their own teams."""
    team, members = next((pair for pair in teams if pair[0].id == editing), (Team(id="", name=""), []))
    blocks = b.sections(f"Not added, as they are in another team: {count(stayed, 'member')}." * bool(stayed))
    for other, theirs in [] if team.id else teams:
        source = f", following <#{other.channel}>" if other.channel else ""
        edit = b.button("Edit", "edit-team", Item(id=other.id))
        blocks += b.sections(f"{brief(other.name)}: {count(len(theirs), 'member')}{source}", beside=edit)
    if blocks:
        blocks += [b.DIVIDER, *b.sections("*Add another*")]
    # Slack would keep the last team's entries under unchanged block ids.
    fresh, picked = f"~{len(teams)}{editing}", [] if team.channel else members
    blocks += [
        b.field(f"name{fresh}", "Team name", b.text_box(team.name, limit=60)),
        b.field(f"channel{fresh}", "Everyone in a channel", b.channel_picker(team.channel), optional=True),
    ]
    if len(picked) > MOST_PICKED:
        hint = f"Its {len(picked):,} members are too many to list here. They stay unless you remove them."
        blocks.append(b.field(f"members{fresh}", "Add members", b.MEMBER_PICKER, optional=True, hint=hint))
        blocks.append(b.field(f"leaving{fresh}", "Remove members", b.MEMBER_PICKER, optional=True))
    else:
        picker = b.MEMBER_PICKER | {"initial_users": picked}
        blocks.append(b.field(f"members{fresh}", "Or these members", picker, optional=True))
    if len(teams) > bool(team.id):
        move = b.any_of([("move", "Move them to this team")])
        hint = "A member is in one team."
        blocks.append(b.field(f"move{fresh}", "Members of other teams", move, optional=True, hint=hint))
    if team.id:
        warning = (
            f"{snippet(team.name)} goes for good, with its standings for every week and month. "
            f"Its {count(len(members), 'member')} will be in no team, and keep their own points."
        )
        remove = b.button("Remove", "remove-team", Item(id=team.id), style="danger", confirm=warning)
        blocks += b.actions(remove, b.run("All teams", "teams"))
    return Modal("Teams", blocks, "Save", "save-team", Edited(id=team.id, seen=team_digest(team, members)))
