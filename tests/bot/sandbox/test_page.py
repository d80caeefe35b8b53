"""The page, in a real browser."""

import pytest
from playwright.async_api import expect

from tests.bot.sandbox.kit import actions, button, chart, choices, field, modal, mrkdwn, plain, section
from tests.support.browser import PHONE, open_page, type_command, view_as

pytestmark = pytest.mark.browser


def open_on_command(app, view):
    @app.command("/quiz")
    async def quiz(ack, body, client):
        await client.views_open(trigger_id=body["trigger_id"], view=view)
        await ack()


async def test_mrkdwn_is_drawn_and_html_is_not(slack, api, channel, mina, omar, clock):
    text = (
        "*bold _both_* ~gone~ `a*b*` snake_case_name 2*3*4 &lt;img src=x onerror=alert(1)&gt;\n"
        f"&gt; quoted\n<@{omar.id}> <#{channel.id}> "
        "<https://example.com/a_b_|docs> <javascript:alert(1)|trap>\n"
        f"<!date^{int(clock.now)}^{{date_short_pretty}} at {{time}}|then>\n```\nif a &lt; b:\n    *c*\n```"
    )
    await api.chat_postMessage(channel=channel.id, text="Q", blocks=[section(text)])

    async with open_page(slack.url) as page:
        body = page.locator("article .blocks")
        drawn = {
            "strong": "bold both",
            "em": "both",
            "s": "gone",
            "code": "a*b*",
            "blockquote": "quoted",
            "a": "docs",
        }
        for tag, words in drawn.items():
            await expect(body.locator(tag)).to_have_text([words])
        assert await body.locator("pre").text_content() == "if a < b:\n    *c*"
        await expect(body).to_contain_text("snake_case_name 2*3*4 <img src=x onerror=alert(1)>")
        await expect(body).to_contain_text("@Omar #study docs trap Today at 9:00 AM")

        await view_as(page, omar.id)
        await expect(body).to_contain_text("Today at 2:45 PM")


async def test_a_bare_address_ends_before_an_escaped_bracket(slack, api, channel, mina):
    await api.chat_postMessage(
        channel=channel.id, text="Q", blocks=[section("&lt;https://example.com/a&gt;")]
    )

    async with open_page(slack.url) as page:
        await expect(page.locator("article .blocks")).to_have_text("<https://example.com/a>")


async def test_a_private_reply_stays_with_its_member_and_next_day_moves_the_clock(
    app, slack, mina, omar, clock
):
    @app.command("/quiz")
    async def quiz(ack, command):
        await ack(f"You asked for {command['text']}")

    async def next_day():
        clock.now += 86_400

    slack.on_next_day = next_day
    async with open_page(slack.url) as page:
        await page.get_by_role("button", name="/quiz today").click()
        await expect(page.get_by_role("article")).to_contain_text("Only visible to youYou asked for today")
        await view_as(page, omar.id)
        await expect(page.get_by_role("article")).to_have_count(0)
        await page.get_by_role("button", name="Next day").click()
        await expect(page.locator("#clock")).to_contain_text("Tue, Mar 3")


async def test_a_form_keeps_what_is_entered_through_an_update_and_shows_errors(app, api, slack, mina):
    def form(note):
        ticks = field("Days", "checkboxes", options=choices("Mon", "Tue"))
        return modal(
            section(note), field("Name", block={"hint": plain(note)}), ticks, field("File", "file_input")
        )

    received = []

    @app.view("form")
    async def submitted(ack, view):
        received.append({name: entry["value"] for name, entry in view["state"]["values"].items()})
        await ack(response_action="errors", errors={"name": "That name is taken."})

    open_on_command(app, form("Thinking"))
    async with open_page(slack.url, PHONE) as page:
        dialog = page.get_by_role("dialog", name="Form")
        await type_command(page, "/quiz")
        await dialog.get_by_label("Tue").check()
        await dialog.get_by_label("Name").fill("He")
        await api.views_update(view_id=mina.modal.raw["id"], view=form("Ready"))
        await expect(dialog).to_contain_text("Ready")
        await page.keyboard.type("ap\n")
        await expect(dialog).to_contain_text("Please complete this required field.")

        await dialog.get_by_label("File").set_input_files(
            {"name": "q.txt", "mimeType": "text/plain", "buffer": b"Q?"}
        )
        await dialog.get_by_role("button", name="Save").click()
        await expect(dialog).to_contain_text("That name is taken.")
        await page.keyboard.press("Escape")
        await expect(dialog).to_be_hidden()

    (values,) = received
    assert values["name"]["value"] == "Heap"
    assert [option["value"] for option in values["days"]["selected_options"]] == ["tue"]
    assert slack.files.by_id[values["file"]["files"][0]["id"]].content == b"Q?"


async def test_home_draws_charts_and_its_buttons_ask_before_acting(app, slack, mina):
    confirm = {
        "title": plain("Sure?"),
        "text": mrkdwn("It *stays* gone."),
        "confirm": plain("Yes"),
        "deny": plain("No"),
    }
    menu = {"type": "overflow", "action_id": "tap", "options": choices("Retire"), "confirm": confirm}
    blocks = [
        chart("line", Right={"Mon": 1, "Tue": 3}),
        section("GPUs", accessory=menu),
        actions(button("Go", "go")),
    ]

    @app.event("app_home_opened")
    async def opened(event, client):
        await client.views_publish(user_id=event["user"], view={"type": "home", "blocks": blocks})

    @app.action("tap")
    async def tapped(ack, body, action, client):
        view = modal(section(f"Chose {action['selected_option']['value']}"))
        await client.views_open(trigger_id=body["trigger_id"], view=view)
        await ack()

    async with open_page(slack.url, PHONE) as page:
        await page.get_by_role("button", name="Home").click()
        await expect(page.get_by_role("img", name="Right: Mon 1, Tue 3")).to_be_visible()
        assert await page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
        await page.get_by_role("button", name="More options").click()
        await page.get_by_role("button", name="Retire").click()
        await page.get_by_role("alertdialog").get_by_role("button", name="Yes").click()
        await expect(page.get_by_role("dialog")).to_contain_text("Chose retire")


async def test_a_refusal_and_a_missing_ack_are_shown(app, slack, mina):
    @app.command("/quiz")
    async def quiz(ack, command):
        if command["text"] == "long":
            await ack(blocks=[section("x" * 3001)])

    async with open_page(slack.url) as page:
        await type_command(page, "hello")
        await expect(page.get_by_role("alert")).to_contain_text("Only /quiz works here.")
        await type_command(page, "/quiz long")
        await expect(page.get_by_role("alert")).to_contain_text("has 3001 characters")
        slack.delivery.ack_seconds = 0.05
        await type_command(page, "/quiz silent")
        await expect(page.get_by_role("alert")).to_contain_text("The bot didn’t answer.")


async def test_a_tall_section_is_folded_unless_it_asks_to_expand(slack, api, channel, mina):
    tall = section("line\n" * 12)
    await api.chat_postMessage(channel=channel.id, text="Q", blocks=[tall, tall | {"expand": True}])

    async with open_page(slack.url, PHONE) as page:
        folded, whole = page.locator(".section .text").first, page.locator(".section .text").last
        await expect(page.get_by_role("button", name="See more")).to_have_count(1)
        height = (await whole.bounding_box())["height"]
        assert (await folded.bounding_box())["height"] < height / 2

        await page.get_by_role("button", name="See more").click()
        assert (await folded.bounding_box())["height"] == height
