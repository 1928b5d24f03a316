"""The tests against the real REBOUND run where it is installed, as by pip or from conda-forge."""
from types import SimpleNamespace

import numpy as np
import pytest

import orrery


def stand_in(**changes):
    def particle(m, x, vy):
        return SimpleNamespace(m=m, r=2, x=x, y=0, z=0, vx=0, vy=vy, vz=0)

    source = SimpleNamespace(**{
        "particles": [particle(1, 0, 0), particle(0.3, 1, 2 * np.pi)], "N": 2, "N_active": 1, "N_var": 0, "t": 2,
        "testparticle_type": 0, "G": 4 * np.pi**2, "dt": 0.01, "softening": 0, "integrator": "whfast",
        "collision": "none", "boundary": "none", "gravity": "basic",
        "extras": None, "_additional_forces": None, "_pre_timestep_modifications": None, "units": {},
        "_post_timestep_modifications": None, "exit_max_distance": 0, "exit_min_distance": 0,
        "copy": lambda: source, "synchronize": lambda: None, **changes})
    return source


def test_point_masses_stay_point_masses():
    sim = orrery.from_rebound(stand_in())
    sim.integrate(2.5)
    assert (sim.integrator, sim.names) == ("wh", ["0", "1"])
    assert sim.positions[1] == pytest.approx([-1, 0, 0], abs=1e-12)


def test_what_is_not_taken_over_is_named():
    with pytest.raises(orrery.InputError, match="additional_forces, boundary = periodic"):
        orrery.from_rebound(stand_in(_additional_forces=print, boundary="periodic"))
    with pytest.warns(orrery.ImportNote, match="collision settings, variational particles"):
        orrery.from_rebound(stand_in(collision="direct", N_var=2))
    with pytest.raises(orrery.InputError, match="forces.relativity, j2"):
        orrery.to_rebound(orrery.Simulation("solar-system"))


@pytest.fixture
def theirs():
    source = pytest.importorskip("rebound").Simulation()
    source.G = 3
    source.add(m=1)
    for k in range(1, 5):
        source.add(m=1e-3, a=1.7**k, e=0.05, inc=0.1, M=k)
    return source


def positions_in(source):
    return np.array([particle.xyz for particle in source.particles])


@pytest.mark.parametrize("kind", [0, 1])
@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_both_programs_carry_on_alike(theirs, kind):
    theirs.N_active, theirs.testparticle_type = 2, kind
    theirs.integrate(3)
    ours = orrery.from_rebound(theirs)
    back = orrery.to_rebound(ours)
    for sim in (theirs, ours, back):
        sim.integrate(30)
    assert ours.positions == pytest.approx(positions_in(theirs), abs=1e-10)
    assert positions_in(back) == pytest.approx(positions_in(theirs), abs=1e-10)


def test_an_unsynchronised_state_is_read_at_its_time(theirs):
    theirs.integrator, theirs.dt = "whfast", 0.05
    getattr(theirs, "ri_whfast", theirs.integrator).safe_mode = 0
    theirs.steps(7)
    ours = orrery.from_rebound(theirs)
    theirs.synchronize()
    assert np.array_equal(ours.positions, positions_in(theirs))


def test_an_added_force_is_refused(theirs):
    theirs.additional_forces = lambda _: None
    with pytest.raises(orrery.InputError, match="additional_forces"):
        orrery.from_rebound(theirs)
