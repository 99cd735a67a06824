"""A file is refused with its cause, or else its pages open and it plays."""

import json
import random
import shutil
import sys
import tomllib
from pathlib import Path

import pytest
import tomlkit

from fullspread.table import club
from tests.mangling import spoilt, with_value
from tests.web.kit import as_host, start

FILES = Path("tests/fixtures/files-1")
SAVE = json.loads(Path("tests/fixtures/format-1.fullspread.json").read_bytes())
SCENARIO = tomllib.loads((FILES / "scenarios/the-picket.toml").read_text("utf-8"))
CHOICES = {
    "ships": lambda saved: {"blue": saved["id"], "red": "d-7m"},
    "scenarios": lambda saved: {"scenario": saved["file"]},
    "rules": lambda saved: {"scenario": "frail.toml", "rules": saved["id"]},
    "crews": lambda saved: {"fight": {"crew": saved["file"]}},
}


@pytest.mark.parametrize(
    "name",
    [
        "ships/harrier",
        "scenarios/the-picket",
        "scenarios/toll-gate",
        "rules/thursday-club",
        "crews/kestrel",
    ],
)
def test_a_spoilt_file_is_refused_or_plays(client, name):
    sound = tomllib.loads((FILES / f"{name}.toml").read_text("utf-8"))
    folder, chance, played = name.split("/")[0], random.Random(name), 0
    client.headers.update(as_host(client))
    while played < 3:
        data = spoilt(sound, chance)
        saved = client.post(f"/{folder}", json={"data": data, "overwrite": True})
        assert saved.status_code in (200, 422), data
        if saved.is_success:
            assert client.get(saved.json()["url"]).is_success, data
            seat = start(client, **CHOICES[folder](saved.json()))
            assert seat.carry_on() and seat.get().is_success, data
            played += 1


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (("map", "moons", 0, "at", 0), 10**30, "map moons #1 at #1"),
        (("settings", "turn_limit"), 10**30, "so large a number"),
        (("sides", 0, "ships", 0, "class"), "\0.toml", "no file can have that name"),
    ],
)
def test_a_figure_or_a_name_that_no_computer_could_use_is_named(
    client, tmp_path, path, value, cause
):
    text = tomlkit.dumps(with_value(SCENARIO, path, value))
    (tmp_path / "scenarios/odd.toml").write_text(text, "utf-8")
    refused = client.post("/games", json={"scenario": "odd.toml"}, headers=as_host(client))
    assert cause in refused.json()["error"]


def send_save(client, path, value):
    """With a checksum that fits, as another program might write it."""
    game = with_value(SAVE["game"], path, value)
    save = SAVE | {"game": game, "checksum": club._checksum(game)}
    return client.post("/games/import", json=save, headers=as_host(client))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("desk", "seats", "s3", "side"), "green"),
        (("desk", "seats", "s3", "id"), "s4"),
        (("desk", "holders", "halcyon", "helm"), "s99"),
        (("desk", "captains", "red"), "commodore"),
        (("desk", "proposals", "s6", "ship"), "ghost"),
        (("header", "seed"), 7),
        (("header", "setup", "charts", "firing", "U", 6), ""),
        (("entries", 0, "changes", 0, 1, "battle", "step"), ...),
    ],
)
def test_a_save_that_does_not_hang_together_is_refused(client, path, value):
    assert "damaged" in send_save(client, path, value).json()["error"]
    assert client.house.store.listings() == []


@pytest.mark.parametrize("path", [("settings", "reinforcement"), ("scenario", "tips")])
def test_a_save_from_before_a_setting_or_a_field_takes_its_default(client, path):
    url = send_save(client, ("header", "setup", *path), ...).json()["url"]
    for page in ("", "reference"):
        assert client.get(url + page, headers=as_host(client)).is_success


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_files_whose_names_are_in_another_encoding_are_listed_and_open(client, tmp_path):
    client.headers.update(as_host(client))
    for folder in CHOICES:
        (tmp_path / folder).mkdir(exist_ok=True)
        shutil.copy(min((FILES / folder).iterdir()), tmp_path / folder / "caf\udce9.toml")
        (tmp_path / folder / "broken-\udce9.toml").write_bytes(b"=")
        assert "broken-?.toml" in client.get(f"/{folder}").text
        assert client.get(f"/{folder}/caf\ufffd.toml").is_success
    assert start(client, scenario="caf\ufffd.toml").get().is_success
