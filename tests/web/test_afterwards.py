"""The replay and the report."""

import html
import re

import pytest
from markdown_it import MarkdownIt

from fullspread.web.documents import Section, as_markdown
from tests.web.kit import start


@pytest.fixture
def battle(client):
    gm = start(client, scenario="bridge-crew", mode="table", seed="3")
    seat = gm.join("Bo", halcyon=["helm"])
    gm.send("hold", on=False)
    gm.send("note", seat="s3", text="You smell smoke.")
    act = {"ship": "iron-oath", "dial": "Ship/crew efficiency", "value": 54, "announce": False}
    gm.send("act", act={"kind": "set", **act})
    return gm, seat


def finish(seat):
    while seat.carry_on():
        pass


def test_only_the_gm_has_them_before_the_end(battle):
    gm, seat = battle
    for route in ("replay", "replay/1", "report", "report.md"):
        assert [who.get(route).status_code for who in (seat, gm.other("s1"), gm)] == [403, 403, 200]


def test_the_replay_steps_through_every_sides_secrets_and_none_of_the_gms(battle):
    gm, seat = battle
    finish(seat)
    for who, gms_own in [(seat, False), (gm, True)]:
        last = int(re.search(r'id="scrub".*max="(\d+)"', who.get("replay").text)[1])
        frames = [
            who.get(f"replay/{n}", params={"inspected": "iron-oath"}).json()
            for n in range(last + 1)
        ]
        told = "".join(frame["whole_log"] for frame in frames)
        assert "Iron Oath puts" in told
        assert ("smoke" in told, "crew efficiency goes" in told) == (gms_own, gms_own)
        assert len({frame["panels"]["ships"] for frame in frames}) > 3
        assert who.get(f"replay/{last + 1}").status_code == 404
    assert "smoke" not in seat.get("report").text + seat.get("report.md").text


def test_the_reports_figures_add_up_to_the_logs(battle):
    gm, seat = battle
    finish(seat)
    log = gm.state()["log"]
    rows = [line.strip("| ").split(" | ") for line in seat.get("report.md").text.splitlines()]
    shots = [
        throw
        for event in log
        if event["kind"] == "shots" and event["text"].startswith("Halcyon")
        for throw in event["throws"]
        if throw["sides"] == 10
    ]
    hits = [throw for throw in shots if throw["result"] != "miss"]
    expected = f"{sum(throw['needed'] for throw in shots) / 10:.1f}"
    assert ["Halcyon", str(len(shots)), expected, str(len(hits))] in [row[:4] for row in rows]
    dealt = sum(int(row[2]) for row in rows if row[0].isdigit() and row[1] == "Halcyon")
    assert dealt == sum(int(throw["result"].split()[-1]) for throw in hits) > 0
    assert sum(row[0] in ("Lt Varga", "Chief Tolk") for row in rows) == 2
    assert expected in seat.get("report").text


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "![x](http://example.test/x.png) [y](javascript:alert(1))",
        "a | b \\| c \\",
        "# *bold* _x_ `code` ~~gone~~ &amp;",
        "- item",
        "1. item",
        "+ 1",
        "---",
        "===",
        "> quote",
        "    indented\n\n```",
    ],
)
def test_any_text_stays_text_in_markdown(text):
    markdown = as_markdown([Section(text, 1, [text], [[text], [text]])])
    page = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markdown)
    assert re.findall(r"<(\w+)", page) == [
        "h1",
        "p",
        "table",
        "thead",
        "tr",
        "th",
        "tbody",
        "tr",
        "td",
    ]
    shown = [html.unescape(inner) for inner in re.findall(r">([^<>\n]+)<", page)]
    assert shown == [" ".join(text.split())] * 4
