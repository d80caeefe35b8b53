import pytest

from bot.rules.topics import suggested

BLUEPRINT = ["AI", "AI infrastructure", "AI operations", "Level 1 networking", "Data and storage", "C++"]


@pytest.mark.parametrize(
    ("topic", "suggestion"),
    [
        ("Domain 2 — AI Infrastructure", "AI infrastructure"),
        ("3.0 AI Operation (22%)", "AI operations"),
        ("Infrastructure", "AI infrastructure"),
        ("Data & Storage", "Data and storage"),
        ("Level 1 netwroking", "Level 1 networking"),
        ("Level 2 networking", ""),
        ("AI infrastructure and operations", ""),
        ("C#", ""),
        ("Cooking", ""),
        ("", ""),
    ],
)
def test_a_topic_is_suggested_only_where_one_is_obvious(topic, suggestion):
    assert suggested(topic, BLUEPRINT) == suggestion
