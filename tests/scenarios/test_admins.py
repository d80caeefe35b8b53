"""Quiz admins made from Slack, and the figures that they are given."""

import pytest

from tests.support.world import choice, numbered


async def test_an_admin_makes_a_member_an_admin_and_takes_it_back(world):
    await world.admin.types("/quiz admins")
    await world.admin.submits({"Make these": [world.mina.id]})
    await world.admin.repeats()
    assert "Mina" in world.admin.modal and ["now a quiz admin" in dm for dm in world.mina.dms] == [True]
    await world.restart()
    await world.mina.types("/quiz post")
    assert len(world.rounds()) == 1

    await world.admin.taps("Remove")

    await world.mina.types("/quiz post")
    assert "Only quiz admins" in world.mina.sees and "Mina" not in world.admin.modal


@pytest.mark.parametrize(
    ("who", "why"), [({"guest": True}, "is a guest"), ({"admin": True}, "always an admin")]
)
async def test_nobody_is_appointed_if_one_of_them_cannot_be(world, who, why):
    await world.admin.types("/quiz admins")

    await world.admin.submits({"Make these": [world.mina.id, world.member("Other", **who).id]})

    assert why in str(world.admin.errors) and await world.services.admins.appointed() == {}


async def test_the_brief_says_what_each_figure_is_out_of_and_can_be_narrowed_to_a_bank(world):
    members = world.members(8)
    await world.stock(*numbered(1, topics=("Graphs",)))
    await world.stock(*numbered(1, topics=("Routing",)), bank="net")
    for bank, players in (("cs", members), ("net", members[:5])):
        await world.admin.types(f"/quiz post {bank}")
        for n, member in enumerate(players):
            await member.picks("Yes" if n < 2 else "No", world.rounds()[-1])
    await world.passes(days=1)

    await world.admin.types("/quiz report")
    for text in ("8 this week", "of 10 now in", "25% right: Graphs (2 of 8 answers)", "No (3 of 5 answers)"):
        assert text in world.admin.sees

    await world.admin.types("/quiz report net")
    assert (
        "5 this week" in world.admin.sees
        and "Routing" in world.admin.sees
        and "Graphs" not in world.admin.sees
    )


@pytest.mark.parametrize("pick", ["Queue", "Stack"])
async def test_a_repairs_preview_gives_no_counts_when_all_picked_alike(world, pick):
    post = await world.post(choice())
    for member in world.members(6):
        await member.picks(pick, post)
    await world.passes(days=1)
    await world.admin.types(f"/quiz banks {world.question.bank}")
    await world.admin.taps("Open")

    await world.admin.taps("B")

    assert "Nearly all were right or nearly all were wrong" in world.admin.modal
    assert "members gain" not in world.admin.modal
