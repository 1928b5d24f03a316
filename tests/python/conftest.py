import csv
import json
import os
import subprocess
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
CLI = os.path.abspath(os.environ.get("ORRERY_CLI", ROOT / "build/bin/orrery-cli"))
PLANETS = {"format": "orrery-scenario", "version": 1, "units": "nbody", "bodies": [
    {"name": "Star", "mass": 1, "radius": 0.05},
    {"name": "b", "mass": 1e-3, "radius": 0.02, "parent": "Star", "orbit": {"a": 1, "e": 0.05}},
    {"name": "c", "mass": 3e-4, "parent": "Star", "orbit": {"a": 2.8, "e": 0.1, "i": 5, "M": 140}}]}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Each test runs in a folder of its own, which holds planets.json, and away from the user's settings."""
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(
        os.path.abspath(part) for part in os.environ.get("PYTHONPATH", "").split(os.pathsep)))
    monkeypatch.chdir(tmp_path)
    for name in ("XDG_CONFIG_HOME", "XDG_CACHE_HOME", "MPLCONFIGDIR"):
        monkeypatch.setenv(name, str(tmp_path / "settings"))
    monkeypatch.setenv("MPLBACKEND", "agg")
    Path("planets.json").write_text(json.dumps(PLANETS))
    return tmp_path


def cli(words, *more, status=0):
    done = subprocess.run([CLI, *words.split(), *more], capture_output=True, text=True, check=False)
    assert done.returncode == status, done.stderr
    return done


def rows_in(path):
    with open(path, newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def wait_for(condition):
    """The limit is one that no working machine needs."""
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)
