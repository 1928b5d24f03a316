import ctypes
import pickle
import shutil
import subprocess

import numpy as np
import pytest
from conftest import PLANETS

import orrery

DRAG = """#include <stdint.h>
extern "C" void drag(double t, int64_t n, const double* x, const double* v, const double* m, double* a) {
    for (int64_t k = 0; k < 3 * n; ++k) a[k] = -m[k / 3] * v[k];
}"""


def drag(time, positions, velocities, masses):
    return -masses[:, None] * velocities


def height(time, positions, velocities, names):
    return positions[names.index("b"), 1]


@pytest.mark.skipif(not shutil.which("c++"), reason="needs a compiler")
def test_a_compiled_force_gives_the_bits_of_the_same_one_in_python(folder):
    subprocess.run(["c++", "-shared", "-fPIC", "-xc++", "-", "-o", "drag.so"], input=DRAG, text=True, check=True)
    runs = [orrery.Simulation(PLANETS) for _ in range(3)]
    runs[0].add_force(drag)
    runs[1].add_force(ctypes.CDLL(str(folder / "drag.so")).drag)
    for sim in runs:
        sim.integrate(20)
    assert np.array_equal(runs[0].positions, runs[1].positions)
    assert np.abs(runs[0].positions - runs[2].positions).max() > 0.01


@pytest.mark.parametrize("method", ["auto", "ias15", "saba", "hybrid"])
def test_an_event_is_found_at_its_moment_and_travels_with_a_copy(method):
    sim = orrery.Simulation({"units": "nbody", "integrator": {"method": method}, "bodies": [
        {"name": "Star", "mass": 1}, {"name": "b", "parent": "Star", "orbit": {"a": 1, "M": 90}}]})
    sim.add_event("down", height, direction=-1)
    sim.add_event("up", height, direction=1, stop=True)
    sim = pickle.loads(pickle.dumps(sim))
    sim.integrate(20)
    assert sim.time == pytest.approx(1.5 * np.pi, abs=1e-9)
    sim.integrate(20)
    assert list(sim.events()["a"]) == ["down", "up", "down", "up"]
    assert sim.events()["time"] == pytest.approx(np.pi * np.array([0.5, 1.5, 2.5, 3.5]), abs=1e-8)


def test_a_collision_leaves_what_its_function_returns():
    def shatter(time, first, second):
        return [first, *(orrery.Body(f"chip {k}", second.mass / 2, 0, [0, 2 * k, 0], [0, k, 0]) for k in (-1, 1))]

    sim = orrery.Simulation({"units": "nbody", "bodies": [
        {"name": "A", "mass": 2e-20, "radius": 0.5},
        {"name": "B", "mass": 1e-20, "radius": 0.5, "position": [3, 0, 0], "velocity": [-1, 0, 0]}]})
    sim.on_collision(shatter)
    sim.integrate(5)
    assert sim.names == ["A", "chip -1", "chip 1"]
    assert sim.positions[:, 1] == pytest.approx([0, -5, 5], abs=1e-8)


def test_bodies_added_one_by_one_are_those_of_the_file():
    sim = orrery.Simulation({**PLANETS, "bodies": PLANETS["bodies"][:1]})
    for body in PLANETS["bodies"][1:]:
        sim.add(**body)
        for bad, cause in (({"name": "b"}, "b"), ({"name": "d", "parent": "Sun"}, "Sun"),
                           ({"name": "d", "mass": 1}, "place"),
                           ({"name": "d", "parent": "Star", "orbit": {"a": 1, "e": -1}}, "d")):
            with pytest.raises(orrery.InputError, match=cause):
                sim.add(**bad)
    whole = orrery.Simulation(PLANETS)
    for one in (sim, whole):
        one["bodies.Star.mass"] = 2
        one.integrate(3)
    assert np.array_equal(sim.positions, whole.positions)


def test_a_trajectory_takes_a_list_of_times_and_has_longitudes():
    table = orrery.Simulation(PLANETS).trajectory([0, 2.5, 1], elements=True)
    assert list(table["time"]) == [0, 0, 2.5, 2.5, 1, 1]
    assert table["L"][1] == pytest.approx(140)
    assert np.cos(np.radians(table["varpi"] - table["node"] - table["peri"])) == pytest.approx(1)


def test_astropy_quantities_are_taken_where_a_unit_is():
    units = pytest.importorskip("astropy.units")
    sim = orrery.Simulation({"units": {"length": "km", "time": "s", "mass": "kg"}, "bodies": [
        {"name": "P", "mass": 2 * units.g, "position": [1, 0, 0] * units.au}]})
    sim.add("Q", velocity=[0, 36, 0] * units.km / units.h)
    sim.integrate(2 * units.min)
    assert sim.positions.tolist() == [pytest.approx([149597870.7, 0, 0]), pytest.approx([0, 1.2, 0])]
    sim.masses = [5, 0] * units.t
    assert sim.masses[0] == pytest.approx(5000)
