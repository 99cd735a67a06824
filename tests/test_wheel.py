"""What someone gets who installs Fullspread outside a checkout."""

import tomllib
from pathlib import Path

PACKAGE = Path("src/fullspread")


def test_a_wheel_would_hold_every_data_file_template_and_script():
    project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))
    patterns = project["tool"]["setuptools"]["package-data"]["fullspread"]
    packed = {path for pattern in ["**/*.py", *patterns] for path in PACKAGE.glob(pattern)}
    files = {path for path in PACKAGE.rglob("[!.]*") if path.is_file() and path.suffix != ".pyc"}
    assert PACKAGE / "web/static/link.js" in files
    assert files - packed == set()
