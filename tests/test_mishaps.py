"""Full disks, odd names and Ctrl+C at the command line."""

import errno
import os
import shutil
import signal
import subprocess
import sys
from multiprocessing import active_children
from pathlib import Path

import pytest
from click.testing import CliRunner

from fullspread import builds
from fullspread.cli.main import app
from fullspread.forecast.workers import Workers
from fullspread.library.crews import crew_form
from fullspread.library.files import BadInput, own_files, own_id, write_new_toml
from fullspread.library.folders import CREWS


@pytest.fixture
def fill_the_disk(monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda: monkeypatch.setattr(os, "fsync", refuse)


def test_a_full_disk_keeps_old_files_whole_and_leaves_no_part_of_a_new_one(home, fill_the_disk):
    file = CREWS.save({"name": "Wren"}, "Wren")
    CREWS.place().joinpath("claimed.toml").touch()
    fill_the_disk()
    for save in (
        lambda: CREWS.save({"name": "Rook"}, "Rook", file),
        lambda: CREWS.save({"name": "Rook"}, "Rook", "claimed.toml"),
        lambda: write_new_toml(home, "Rook", {"name": "Rook"}),
    ):
        with pytest.raises(BadInput, match="No space left"):
            save()
    export = CliRunner().invoke(app, ["ships", "export", "d-7m", "-o", str(home / "fleet.csv")])
    assert "fleet.csv: No space left" in export.stderr
    left = {path.name: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    assert left == {file: b'name = "Wren"\n'}


def test_a_ladder_replaces_its_csv_whole_or_not_at_all(tmp_path, fill_the_disk):
    file = tmp_path / "ladder.csv"
    file.write_bytes(b"old")

    def ladder(*ships):
        words = ["ladder", *ships, "--rounds", "1", "--jobs", "1", "--csv", str(file)]
        return CliRunner().invoke(app, words)

    assert ladder("d-7m", "d-7a").exit_code == 0
    first = file.read_bytes()
    fill_the_disk()
    assert "No space left" in ladder("d-7m", "baker-ii").stderr
    assert b"d-7a" in first and file.read_bytes() == first and list(tmp_path.iterdir()) == [file]


def test_a_hex_crew_with_no_class_is_told_so():
    officer = {"name": "Ito", "dex": 50, "luc": 50, "end": 50}
    with pytest.raises(BadInput, match=r"^wren.toml: class is missing\.$"):
        crew_form({"name": "Wren", "characters": [officer]}, "wren.toml")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs Linux's full device")
def test_output_to_a_full_disk_is_named():
    with Path("/dev/full").open("wb") as full:
        command = [sys.executable, "-m", "fullspread", "settings", "--json"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (2, b"Error: Cannot go on: No space left on device.\n")


def test_a_build_is_found_whatever_letters_its_folders_have(tmp_path):
    places = [tmp_path / name for name in ("plain", "Zoë's games")]
    for place in places:
        shutil.copytree(builds.PACKAGE / "core", place / "core")
    assert builds.folder_for(places[0]) == builds.folder_for(places[1])


@pytest.mark.parametrize("name", ["Aux", "CON", "com1"])
def test_no_id_is_a_name_that_windows_keeps_for_a_device(name):
    assert own_id(name, "ships") == own_id(name, "rules") == f"my-{name.lower()}"


def test_the_hidden_twin_that_macos_gives_a_file_is_passed_over(home):
    (home / "ships").mkdir()
    for name in ("wren.toml", "._wren.toml"):
        (home / "ships" / name).touch()
    assert own_files("ships") == ({"wren": home / "ships/wren.toml"}, [])


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot send Ctrl+C to one process")
def test_a_worker_that_is_still_starting_leaves_ctrl_c_to_its_parent():
    others = set(active_children())
    with Workers(1) as workers:
        answer = workers.submit(os.getpid)
        (worker,) = set(active_children()) - others
        os.kill(worker.pid, signal.SIGINT)
        assert answer.result() == worker.pid
