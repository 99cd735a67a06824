"""The served rules hold every rule that anything links to."""

import re
from pathlib import Path

import fullspread
from fullspread.library.reference import rules_in_play
from fullspread.library.settings import SETTINGS
from tests.web.kit import start


def test_every_rule_that_the_source_can_cite_has_an_anchor_on_a_seats_rules_page(client):
    sources = Path(fullspread.__file__).parent.rglob("*.py")
    text = "".join(path.read_text(encoding="utf-8") for path in sources)
    cited = set(re.findall(r'"([THQ]\d+)"', text))
    page = start(client, scenario="first-contact").get("rules").text
    assert len(cited) > 30
    assert cited <= set(re.findall('id="([THQ][0-9]+)"', page))


def test_every_rule_of_the_hex_game_opens_with_its_standing():
    rules, _ = rules_in_play("tactical", SETTINGS["tactical"].resolve("house"))
    assert len(rules) == 24
    for rule in rules:
        assert rule.text.startswith("**Base.**" if rule.id[0] == "T" else "**House.**"), rule.id
