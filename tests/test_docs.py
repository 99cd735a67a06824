"""The manual's examples work."""

import re
from pathlib import Path

from click.testing import CliRunner

from fullspread.cli.main import app

PAGES = [Path("README.md"), *sorted(Path("docs").glob("*.md"))]


def examples(page, language):
    text = Path("docs", page).read_text(encoding="utf-8")
    return re.findall(f"```{language}\n(.*?)```", text, re.S)


def test_the_example_files_play(tmp_path):
    ship, scenario = tmp_path / "ship.toml", tmp_path / "scenario.toml"
    for path, text in zip([ship, scenario], examples("files.md", "toml"), strict=True):
        path.write_text(text, encoding="utf-8")
    assert (
        "Harrier fires" in CliRunner().invoke(app, ["battle", str(ship), "d-7a", "--seed=1"]).stdout
    )
    assert "Sparrow moves" in CliRunner().invoke(app, ["battle", str(scenario), "--seed=1"]).stdout


def test_the_example_commands_run():
    for line in examples("commands.md", "sh")[0].splitlines():
        assert CliRunner().invoke(app, line.split()[1:]).exit_code == 0, line


def test_the_python_example_runs(capsys):
    exec(examples("architecture.md", "python")[0], {})
    assert re.fullmatch(r"(blue|red|None) \d+ \d+\n", capsys.readouterr().out)


def test_every_link_leads_somewhere():
    for page in PAGES:
        for link in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), f"{page}: {link}"
