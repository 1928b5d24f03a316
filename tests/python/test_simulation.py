import copy
import gc
import json
import os
import pickle
import signal
import subprocess
import sys
import threading
from datetime import datetime, timedelta
from pathlib import Path

import numpy as np
import pytest
from conftest import PLANETS, ROOT, cli, rows_in, wait_for

import orrery
from orrery._viewing import conic_through

PARTICLE = {"units": "nbody", "bodies": [{"name": "P", "position": [1, 0, 0]}]}


def spring(_time, positions, _velocities):
    return -positions


def columns(rows, *keys):
    return [[float(row[key] or "nan") for key in keys] for row in rows]


@pytest.mark.parametrize("method", ["auto", "wh", "ias15"])
def test_the_bits_are_those_of_the_command_line(method):
    summary = json.loads(cli(f"run planets.json --until 25 --integrator {method} --set bodies.c.orbit.e=0.2 --json "
                             "--megno --final end.csv --elements elements.csv --trajectory path.csv --every 5").stdout)
    sim = orrery.Simulation("planets.json", {"integrator.method": method, "bodies.c.orbit.e": np.float64(0.2)})
    assert sim.chaos(25).megno == summary["megno"]
    elements = sim.copy().trajectory(25, 5, elements=True)
    path = sim.trajectory(25, every=5)
    assert sim.positions.tolist() == columns(rows_in("end.csv"), "x", "y", "z")
    assert sim.energy_error == summary["energy_error"]
    for table, file in ((path, "path.csv"), (elements, "elements.csv")):
        keys = [key for key in table if key not in ("name", "varpi", "L")]
        assert np.column_stack([table[key] for key in keys]).tolist() == columns(rows_in(file), *keys)
        assert list(table["name"]) == [row["name"] for row in rows_in(file)]


@pytest.mark.parametrize("forced", [False, True])
def test_copies_carry_on_to_the_bit(forced):
    sim = orrery.Simulation(PLANETS)
    if forced:
        sim.add_force(spring)
    sim.integrate(1.3)
    twins = [sim.copy(), copy.copy(sim), copy.deepcopy(sim), pickle.loads(pickle.dumps(sim))]
    if not forced:
        sim.save(Path("saved.json"))
        twins += [orrery.Simulation("saved.json"), orrery.Simulation(sim.to_dict())]
    sim.integrate(4)
    for twin in twins:
        assert twin.time == 1.3
        twin.integrate(4)
        assert np.array_equal(twin.positions, sim.positions)


def test_a_scenario_is_built_and_edited():
    sim = orrery.Simulation({"units": {"length": "au", "time": "d", "mass": "Msun"}, "bodies": []})
    sim.add("Sun", mass=1)
    sim.add("Rock", parent="Sun", orbit={"a": np.float32(4)})
    sim.integrate("1 yr")
    sim["bodies.Rock.orbit.e"] = 0.5
    assert (sim.time, sim["bodies.Rock.orbit.e"]) == (365.25, pytest.approx(0.5))
    assert sim.elements()["P"][0] == pytest.approx(8 * 365.2569, rel=1e-6)
    sim.extend("generate", [{"kind": "belt", "parent": "Sun", "count": 5, "inner": 2, "outer": 3}])
    sim.remove("Rock")
    sim.positions = sim.positions + [1, 0, 0]
    assert "bodies.Sun.mass" in sim and "bodies.Rock.mass" not in sim
    assert len(sim.names) == 6 and sim["bodies.Sun.position"] == (1, 0, 0)


@pytest.mark.parametrize("change, words", [
    (lambda sim: sim.update({"bodies.b.mass": 0.002, "bodies.c.mass": -1}), "at least 0"),
    (lambda sim: sim.add("b"), "b"),
    (lambda sim: sim.add("d", mass=float("nan")), "finite"),
    (lambda sim: sim.remove("b", "Starr"), "Did you mean “Star”"),
    (lambda sim: sim.extend("units", [{}]), "not a list"),
    (lambda sim: sim["bodies.b.mas"], "names no value"),
    (lambda sim: sim.integrate("soon"), "until"),
    (lambda sim: sim.trajectory(1, every=0), "above 0"),
    (lambda sim: setattr(sim, "positions", np.zeros((2, 3))), "shape"),
])
def test_bad_input_changes_nothing(change, words):
    sim = orrery.Simulation(PLANETS)
    before = sim.to_dict()
    with pytest.raises(orrery.InputError, match=words):
        change(sim)
    assert sim.to_dict() == before


def test_errors_have_the_message_of_the_command_line():
    with pytest.raises(ValueError) as caught:
        orrery.Simulation("planets.json", {"bodies.d.mass": 1})
    assert str(caught.value) in cli("run planets.json --until 1 --set bodies.d.mass=1", status=2).stderr
    with pytest.raises(OSError, match="cannot be written"):
        orrery.Simulation(PLANETS).save("no/such/folder.json")
    with pytest.warns(orrery.AccuracyWarning):
        orrery.Simulation(PLANETS, {"integrator.method": "wh", "integrator.step": 5}).integrate(10)


def test_a_collision_is_an_event_and_a_singularity_an_error():
    bodies = [{"name": "=a", "mass": 1, "radius": 0.1}, {"name": "b", "mass": 0.5, "position": [1, 0, 0]}]
    sim = orrery.Simulation({"units": "nbody", "collisions": "none", "bodies": bodies})
    merging = sim.copy()
    with pytest.raises(orrery.RunError):
        sim.integrate(5)
    assert sim.time == pytest.approx(np.pi / 2 / np.sqrt(3), rel=1e-6)
    merging["collisions"] = "merge"
    merging.integrate(5)
    assert (merging.names, list(merging.events()["kind"])) == (["=a"], ["collision"])


def test_arrays_outlive_their_simulation():
    sim = orrery.Simulation(PARTICLE)
    seen = []
    sim.add_force(lambda t, x, v: seen.append(x) or -x)
    start = sim.positions
    sim.integrate(1)
    del sim
    gc.collect()
    assert start.tolist() == seen[0].tolist() == [[1, 0, 0]]
    with pytest.raises(ValueError, match="read-only"):
        start[0, 0] = 2


def test_forces_add_up_and_see_time_and_velocity():
    sim = orrery.Simulation(PARTICLE)
    sim.add_force(spring)
    sim.add_force(lambda t, x, v: -2 * v + [2 * np.cos(t), 0, 0])
    sim.integrate(5)
    assert sim.positions[0, 0] == pytest.approx(np.exp(-5) + np.sin(5), abs=1e-9)


def test_chaos_sees_a_python_force():
    sim = orrery.Simulation({"units": "nbody", "bodies": [{"name": "P"}]})
    sim.add_force(lambda t, x, v: 4 * x)  # balanced on a hilltop, from which a neighbour slides as exp(2 t)
    assert sim.chaos(40).lyapunov_time == pytest.approx(0.5, rel=0.01)


@pytest.mark.parametrize("force, error", [
    (lambda sim, x: 1 / 0, ZeroDivisionError),
    (lambda sim, x: x[0], orrery.InputError),
    (lambda sim, x: x * np.nan, orrery.InputError),
    (lambda sim, x: sim.remove("P"), RuntimeError),
])
def test_what_a_force_raises_comes_out(force, error):
    sim, failing = orrery.Simulation(PARTICLE), True
    sim.add_force(lambda t, x, v: force(sim, x) if failing and t > 3 else -x)
    sim.integrate(0.5)
    with pytest.raises(error):
        sim.integrate(6)
    assert sim.time == 0.5
    failing = False
    sim.integrate(6)
    assert sim.positions[0, 0] == pytest.approx(np.cos(6), abs=1e-9)


@pytest.mark.filterwarnings("ignore::orrery.AccuracyWarning")  # a quick machine gets far
def test_other_threads_run_meanwhile_and_ctrl_c_stops_it():
    sim = orrery.Simulation(PLANETS, {"integrator.method": "wh"})

    def is_running():
        try:
            sim._run.remove(["nobody"])
        except (RuntimeError, orrery.InputError) as error:
            return isinstance(error, RuntimeError)

    def interrupt():
        wait_for(is_running)
        os.kill(os.getpid(), signal.SIGINT)

    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    thread = threading.Thread(target=interrupt)
    thread.start()
    with pytest.raises(KeyboardInterrupt):
        while True:
            try:
                sim.integrate(1e11)
            except orrery.RunError:
                raise
            except RuntimeError:  # the other thread had it for that moment
                pass
    thread.join()
    signal.signal(signal.SIGINT, previous)
    assert sim.time > 0
    unbroken = orrery.Simulation(PLANETS, {"integrator.method": "wh"})
    for one in (sim, unbroken):
        one.integrate(sim.time if one is unbroken else sim.time + 1)
    assert np.array_equal(sim.positions, unbroken.positions)


def test_python_may_end_while_a_daemon_thread_integrates():
    script = """if True:
        import threading, time, orrery
        class Slow:  # keeps the interpreter in its exit until the thread has asked for the lock
            def __del__(self, sleep=time.sleep):
                sleep(0.3)
        slow, sim = Slow(), orrery.Simulation("planets.json", {"integrator.method": "wh"})
        threading.Thread(target=sim._run.integrate, args=["1e11"], daemon=True).start()
        time.sleep(0.1)"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("until", [
    datetime(2000, 1, 3, 12), np.datetime64("2000-01-03T12:00", "ns"), timedelta(days=2), np.timedelta64(2, "D"),
    np.timedelta64(172800 * 10**9, "ns")])
def test_the_times_of_python_and_numpy_are_understood(until):
    sim = orrery.Simulation("solar-system")
    sim.integrate(until)
    assert sim.time == 172800


def test_compare_and_trust_agree_with_the_command_line():
    sim = orrery.Simulation("planets.json")
    theirs = json.loads(cli("compare planets.json --integrators leapfrog:0.01,dopri5:1e-8 --until 9 --json").stdout)
    for key in ("integrator", "steps", "position_error", "worst_body"):
        assert [row[key] for row in sim.compare(["leapfrog:0.01", "dopri5:1e-8"], 9)] == [row[key] for row in theirs]
    theirs = json.loads(cli("trust planets.json --until 9 --limit 0.01 --json").stdout)
    assert [row["method_error"] for row in sim.trust(9, 0.01)] == [row["method_error"] for row in theirs]


@pytest.mark.filterwarnings("ignore::orrery.ImportNote")
def test_a_table_is_imported():
    Path("moon.csv").write_text("name,parent,a (km),e\nLantern,Earth,42164,0.01\n")
    sim = orrery.import_table("moon.csv", onto="solar-system")
    assert sim["bodies.Lantern.orbit.P"] == pytest.approx(86164, rel=1e-4)


def test_an_import_takes_the_options_of_the_command():
    Path("pair.txt").write_text("0.5 1 0 0 0 0.35 0\n0.5 -1 0 0 0 -0.35 0\n")
    pair = orrery.import_table("pair.txt", columns="mass,x,y,z,vx,vy,vz", units="nbody")
    assert pair.velocities[1, 1] == -0.35
    Path("planets.csv").write_text("pl_name,pl_orbsmax,st_mass\nA b,1,1\nB b,2,1\n")
    with pytest.warns(orrery.ImportNote):
        assert list(orrery.import_table("planets.csv", system="B").names) == ["B", "B b"]


def test_masses_are_set_and_the_barycentre_is_brought_to_rest():
    sim = orrery.Simulation(PLANETS)
    positions, masses = sim.positions, 2 * sim.masses
    sim.masses = masses
    assert np.array_equal(sim.masses, masses) and np.array_equal(sim.positions, positions)
    sim.move_to_com()
    assert np.abs(masses @ np.hstack([sim.positions, sim.velocities])).max() < 1e-15
    with pytest.raises(orrery.InputError):
        sim.masses = -masses


@pytest.mark.parametrize("e", [0, 0.6, 1.8])
def test_a_plotted_orbit_is_the_path(e):
    sim = orrery.Simulation({"units": "nbody", "bodies": [
        {"name": "$Star", "mass": 1, "position": [5, 0, 0]},
        {"name": "P", "parent": "$Star", "orbit": {"q": 1, "e": e, "i": 40, "node": 70, "peri": 20, "f": -80}}]})
    curve = conic_through(sim.positions[1], {key: column[0] for key, column in sim.elements().items()})
    axes = sim.plot(plane="xz")
    axes.figure.savefig("orbit.png")
    assert np.array_equal(axes.lines[0].get_xydata(), curve[:, ::2])
    sim.integrate(1.5)
    assert np.linalg.norm(curve - sim.positions[1], axis=1).min() < 0.03


def test_show_hands_the_present_to_the_window(folder, monkeypatch):
    Path("orrery").write_text('#!/bin/sh\ncp "$1" shown.json\n')
    Path("orrery").chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder}:{os.environ['PATH']}")
    sim = orrery.Simulation(PLANETS)
    sim.integrate(3)
    assert sim.show().wait() == 0
    assert np.array_equal(orrery.Simulation("shown.json").positions, sim.positions)


def test_the_version_is_the_same_everywhere():
    assert f"\nversion: {orrery.__version__}\n" in (ROOT / "CITATION.cff").read_text()
    assert f"\n  version: {orrery.__version__}\n" in (ROOT / "resources/conda/recipe.yaml").read_text()
    cited = json.loads(cli("run planets.json --until 0 --cite --json").stdout)["citations"]
    assert cited[0]["reference"].endswith(orrery.__version__)


CIRCLE = {"units": "nbody", "bodies": [{"name": "Star", "mass": 1}, {"name": "P", "parent": "Star", "orbit": {"a": 1}}]}


def test_the_estimated_error_is_near_the_true_one():
    sim = orrery.Simulation({**CIRCLE, "integrator": {"method": "leapfrog", "step": 0.002}})
    sim.integrate(50)
    true = np.linalg.norm(sim.positions[1] - [np.cos(50), np.sin(50), 0])
    assert true < sim.errors[1] < 10 * true
    assert sim.accuracy == pytest.approx(sim.errors[1], rel=0.01)
    assert sim.trusted_until is None


def test_derivatives_are_those_of_a_circle():
    by_axis, by_phase = orrery.Simulation(CIRCLE).derivatives(7, by=["bodies.P.orbit.a", "bodies.P.orbit.M"])
    outward, along = np.array([np.cos(7), np.sin(7), 0]), np.array([-np.sin(7), np.cos(7), 0])
    assert by_axis[1, :3] == pytest.approx(outward - 1.5 * 7 * along, abs=1e-7)
    assert by_phase[1, :3] == pytest.approx(np.radians(1) * along, abs=1e-9)


def test_the_labels_of_a_plot_do_not_overlap():
    axes = orrery.Simulation("solar-system").plot()
    axes.figure.canvas.draw()
    boxes = [text.get_window_extent() for text in axes.texts]
    assert {"Sun", "Neptune"} <= {text.get_text() for text in axes.texts}
    assert not any(one.overlaps(other) for k, one in enumerate(boxes) for other in boxes[:k])
