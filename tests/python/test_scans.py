import json
import os
import signal
import subprocess
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import pytest
from conftest import CLI, PLANETS, cli, rows_in, wait_for

import orrery

GRID = ("scan planets.json --until 50 --integrator wh --step 0.1 --measure megno,bodies.c.orbit.a "
        "--vary bodies.c.mass=1e-4,-1,1e-3 --vary bodies.c.orbit.e=0:0.3:13")
SAME_GRID = {"scenario": "planets.json", "until": 50, "settings": {"integrator.method": "wh", "integrator.step": 0.1},
             "measure": ["megno", "bodies.c.orbit.a"],
             "vary": {"bodies.c.mass": np.array([1e-4, -1, 1e-3]), "bodies.c.orbit.e": "0:0.3:13"}}


@pytest.fixture
def whole():
    cli(GRID, "--csv", "whole.csv")
    return Path("whole.csv").read_bytes()


def make_shards(count, *options):
    for k in range(count):
        cli(GRID, *options, f"--shard={k}/{count}", f"--csv={k}.csv")
    return [f"{k}.csv" for k in range(count)]


def test_the_table_goes_to_the_standard_output_without_a_file(whole):
    assert cli(GRID).stdout.encode() == whole
    summary = json.loads(cli(GRID, "--csv", "again.csv", "--json").stdout)
    assert (summary["runs"], summary["failed"]) == (39, 13)
    assert sorted(path.name for path in Path().glob("*.csv*")) == ["again.csv", "whole.csv"]


@pytest.mark.parametrize("count", [1, 4, 41])
def test_shards_merge_into_the_whole(whole, count):
    cli("scan --merge --csv merged.csv", *reversed(make_shards(count)))
    assert Path("merged.csv").read_bytes() == whole


def test_a_merge_refuses_what_is_not_the_whole(whole):
    shards = make_shards(3)

    def refusal(*names):
        return cli("scan --merge --csv merged.csv", *names, status=2).stderr

    assert "Run 1 is missing" in refusal("0.csv", "2.csv")
    assert "repeats run 2" in refusal(*shards, "2.csv")
    assert "not a whole table" in refusal("planets.json")
    last = Path("2.csv").read_text()
    Path("2.csv").write_text("".join(last.splitlines(keepends=True)[:-1]))
    assert "Run 38 is missing" in refusal(*shards)
    cli(GRID, "--until=51", "--shard=2/3", "--csv=2.csv")
    assert "another scan" in refusal(*shards)
    assert not Path("merged.csv").exists()

    Path("2.csv").write_text(last)
    for label in Path().glob("*.shard"):
        label.unlink()
    assert "not certain" in cli("scan --merge --csv merged.csv", *shards).stderr
    assert Path("merged.csv").read_bytes() == whole


@pytest.mark.parametrize("how, status", [(signal.SIGKILL, -signal.SIGKILL), (signal.SIGTERM, 130)])
def test_a_stopped_scan_keeps_its_rows(how, status):
    # The third run takes hours, so the scan is certainly under way when it is stopped.
    endless = "scan planets.json --until 100 --integrator rk4 --measure energy_error --csv out.csv " \
              "--vary integrator.step=0.01,0.02,1e-10"
    partial = Path("out.csv.partial")
    with subprocess.Popen([CLI, *endless.split()]) as scan:
        try:
            wait_for(lambda: partial.exists() and partial.read_text().count(",ok,") == 2)
            assert "Another scan" in cli(endless, status=2).stderr
        finally:
            scan.send_signal(how)
    assert scan.returncode == status
    assert not Path("out.csv").exists()
    assert "another scan" in cli(endless, "--until=99", status=2).stderr
    with subprocess.Popen([CLI, *endless.split()], stderr=subprocess.PIPE, text=True) as scan:
        first = scan.stderr.readline()
        scan.kill()
    assert "already done: 2" in first


def test_a_scan_resumes_from_a_torn_row(whole):
    def stop(share):
        if share > 0.5:
            raise KeyboardInterrupt

    with ThreadPoolExecutor(1) as pool, pytest.raises(KeyboardInterrupt):
        orrery.scan_to_csv("out.csv", executor=pool, progress=stop, **SAME_GRID)
    partial = Path("out.csv.partial")
    os.truncate(partial, partial.stat().st_size - 2)
    torn = partial.read_bytes()
    orrery.scan_to_csv("out.csv", **SAME_GRID)
    assert Path("out.csv").read_bytes() == whole and not partial.exists()
    assert b"\n22," in torn and b"\n38," not in torn


def test_rows_are_the_same_here_and_on_other_processes(whole):
    rows = orrery.scan(**SAME_GRID)
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        assert orrery.scan(executor=pool, **SAME_GRID) == rows
    for ours, theirs in zip(rows, rows_in("whole.csv"), strict=True):
        assert (ours["run"], ours["status"]) == (int(theirs["run"]), theirs["status"])
        assert ours["megno"] == (float(theirs["megno"]) if theirs["megno"] else None)


def test_clones_count_impacts():
    # Straight paths past a target of radius 1, aimed with a standard deviation of 1: 68.3% hit.
    Path("target.json").write_text(json.dumps({**PLANETS, "collisions": "merge", "bodies": [
        {"name": "Target", "mass": 1e-12, "radius": 1},
        {"name": "Rock", "position": [-5, 0, 0], "velocity": [1, 0, 0]}]}))
    summary = json.loads(cli("scan target.json --until 10 --clones 1000 --scatter bodies.Rock.position.y=1 --json "
                             "--integrator leapfrog --step 0.5 --measure collisions,survival --csv out.csv").stdout)
    assert summary["collided"] == pytest.approx(683, abs=45)
    for row in rows_in("out.csv"):
        y = float(row["bodies.Rock.position.y"])
        assert float(row["survival"]) == pytest.approx(5 - np.sqrt(1 - y * y) if abs(y) < 1 else 10, abs=1e-3)


def test_a_scan_takes_a_simulation_with_its_forces():
    sim = orrery.Simulation({"units": "nbody", "bodies": [{"name": "P", "position": [1, 0, 0]}]})
    sim.add_force(lambda t, x, v: -x if x.max() < 5 else 1 / 0)
    rows = orrery.scan(sim, 2, {"bodies.P.velocity.x": [0, 1, 2]}, ["bodies.P.position.x"])
    assert [row["bodies.P.position.x"] for row in rows] == pytest.approx(np.cos(2) + np.sin(2) * np.arange(3))
    with pytest.raises(ZeroDivisionError):
        orrery.scan(sim, 2, {"bodies.P.velocity.x": [0, 9]}, ["bodies.P.position.x"])


def test_doubtful_runs_are_named():
    assert "run 1: " in cli("scan planets.json --until 9 --integrator wh --vary integrator.step=0.1,4 "
                            "--measure megno").stderr
    with pytest.warns(orrery.AccuracyWarning, match="events.escape"):
        orrery.scan(PLANETS, 1, measure=["survival"], settings={"collisions": "none"})


def test_the_scripts_for_slurm_keep_text_as_text(folder, monkeypatch):
    name, table = "it's $(touch hacked) `x` %a", "a b'$HOME\n.csv"
    Path("odd.json").write_text(json.dumps(PLANETS).replace('"c"', json.dumps(name)))
    scan = ("scan odd.json --until 5 --measure energy_error", f"--vary=bodies.{name}.orbit.e=0:0.2:5")
    Path("sbatch").write_text('#!/bin/sh\nprintf "%s\\n" "$@" >> ../asked\necho "7;cluster"\n')
    Path("scontrol").write_text('#!/bin/sh\necho "MaxArraySize = 1001"\n')
    for program in ("sbatch", "scontrol"):
        Path(program).chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder}:{os.environ['PATH']}")
    assert cli(*scan, "--csv", table, "--slurm=2", "--sbatch=--comment=a 'b' $c").stdout == "7 7\n"
    assert {"--comment=a 'b' $c", "--array=0-1", "--dependency=afterok:7"} <= set(Path("asked").read_text().split("\n"))
    for task, script in (("1", "shard.sh"), ("0", "shard.sh"), ("", "merge.sh")):
        monkeypatch.setenv("SLURM_ARRAY_TASK_ID", task)
        subprocess.run(["sh", script], cwd=table + ".slurm", check=True)
    assert Path(table).read_text() == cli(*scan).stdout
    assert not list(Path().rglob("hacked"))


def test_a_fresh_simulation_scans_and_changes_as_its_file_does():
    belt = {"kind": "belt", "parent": "Star", "count": 2, "inner": 5, "outer": 6}
    whole_file = {**PLANETS, "generate": [belt]}
    built = orrery.Simulation({**PLANETS, "bodies": PLANETS["bodies"][:2]})
    built.add(**PLANETS["bodies"][2])
    built.extend("generate", [belt])
    built["integrator.tolerance"] = 0
    grid = {"bodies.Star.mass": [1, 2], "generate.0.seed": [3]}
    measures = ["bodies.c.position.x", "bodies.Asteroid 2.position.x"]
    rows = orrery.scan(whole_file, 5, grid, measures, lanes=False)
    for sim in (orrery.Simulation(whole_file), built, built.copy()):
        assert orrery.scan(sim, 5, grid, measures, lanes=False) == rows
        sim.update({key: rows[1][key] for key in grid})
        sim.integrate(5)
        assert [sim[key] for key in measures] == [rows[1][key] for key in measures]


def test_a_table_never_replaces_its_scenario():
    with pytest.raises(orrery.InputError, match="would replace"):
        orrery.scan_to_csv("./planets.json", Path("planets.json"), 1, {"bodies.b.mass": [0]})
    assert json.loads(Path("planets.json").read_text()) == PLANETS
