"""The manual's examples work."""

import re
import shlex
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import get_args

from click.testing import CliRunner

from fullspread.cli.main import app
from fullspread.library.crews import load_crew
from fullspread.library.quick.opposition import Fight, arrange
from fullspread.library.setups import new_battle, set_up
from fullspread.table.hand import GM_MESSAGES
from fullspread.table.messages import SEAT_MESSAGES
from tests.server import Server

PAGES = [Path("README.md"), Path("CHANGELOG.md"), *sorted(Path("docs").glob("*.md"))]


def examples(page, language):
    text = Path("docs", page).read_text(encoding="utf-8")
    return re.findall(f"```{language}\n(.*?)```", text, re.S)


def test_the_example_files_play(tmp_path):
    ship, scenario, crew, quick = paths = [tmp_path / f"{n}.toml" for n in range(4)]
    for path, text in zip(paths, examples("files.md", "toml"), strict=True):
        path.write_text(text, encoding="utf-8")
    assert (
        "Harrier fires" in CliRunner().invoke(app, ["battle", str(ship), "d-7a", "--seed=1"]).stdout
    )
    assert "Sparrow moves" in CliRunner().invoke(app, ["battle", str(scenario), "--seed=1"]).stdout
    assert "Gaff's Helm" in CliRunner().invoke(app, ["battle", str(quick), "--seed=1"]).stdout
    battle = new_battle(set_up(arrange(Fight(), load_crew(crew))))
    assert battle.berths()[0].stations["helm"] == "Lt Ito"


def test_the_example_commands_run():
    for line in examples("commands.md", "sh")[0].splitlines():
        assert CliRunner().invoke(app, line.split()[1:]).exit_code == 0, line


def test_the_forecast_examples_run_if_made_small(tmp_path, monkeypatch, capsys):
    (commands,), script = examples("forecasts.md", "sh"), examples("python.md", "python")[2]
    monkeypatch.chdir(tmp_path)
    for line in commands.splitlines():
        size = "--rounds=1" if "ladder" in line else "--battles=2"
        words = [*shlex.split(line, comments=True)[1:], size, "--jobs=1"]
        assert CliRunner().invoke(app, words).exit_code == 0, line
    exec(script.replace("=1000", "=2").replace("jobs=2", "jobs=1"), {"__name__": "__main__"})
    assert re.fullmatch(r"\{'blue': \d, 'red': \d\}\n\{'first': .*\}\n", capsys.readouterr().out)


def test_the_python_example_tells_a_battle(capsys):
    exec(examples("python.md", "python")[0], {})
    assert re.fullmatch(r".* fires .*\n(blue|red|None) \d+ \d+\n", capsys.readouterr().out, re.S)


def test_the_example_captain_beats_a_cadet(capsys):
    exec(examples("python.md", "python")[1], {})
    assert int(re.fullmatch(r"The brawler won (\d+) of 50.\n", capsys.readouterr().out)[1]) > 25


def test_the_example_client_plays_a_battle(tmp_path, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    client, server = {}, Server(tmp_path)
    exec(examples("api.md", "python")[0], client)
    try:
        with server.client() as host, ThreadPoolExecutor() as pool:
            gm = host.post("/games", json={"scenario": "bridge-crew", "mode": "table"}).json()[
                "url"
            ]
            code = host.get(f"{gm}state").json()["invitations"]["blue"]
            flying = pool.submit(client["fly"], f"{server.loopback}/join/{code}/", "halcyon")
            while "Autopilot" not in host.get(f"{gm}state").text and not flying.done():
                time.sleep(0.05)
            host.post(f"{gm}messages", json={"do": "hold", "on": False})
            assert flying.result() == host.get(f"{gm}state").json()["outcome"]
    finally:
        server.kill()


def test_the_api_page_names_every_message():
    text = Path("docs/api.md").read_text(encoding="utf-8")
    for message in (*SEAT_MESSAGES, *GM_MESSAGES):
        assert f"`{get_args(message.model_fields['do'].annotation)[0]}`" in text


def headings(page):
    """As GitHub makes anchors of them."""
    found = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in found}


def test_every_link_leads_somewhere():
    for page in PAGES:
        text = page.read_text(encoding="utf-8")
        for link, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
            target = page.parent / link if link else page
            assert target.exists(), f"{page}: {link}"
            assert not anchor or anchor in headings(target), f"{page}: {link}#{anchor}"


def test_the_readme_lists_every_page():
    text = Path("README.md").read_text(encoding="utf-8")
    assert [page for page in PAGES[1:] if f"({page.as_posix()})" not in text] == []
