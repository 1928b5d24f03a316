import json

import numpy as np
import pytest
from conftest import PLANETS, cli, rows_in

import orrery

LEAPFROG = {"integrator.method": "leapfrog", "integrator.step": 0.01}


def test_devices_are_those_of_the_command_line():
    assert orrery.devices() == json.loads(cli("devices --json").stdout)
    with pytest.raises(orrery.InputError, match="cuda"):
        orrery.Simulation(PLANETS, device="cuda")


def test_a_gpu_gives_the_bits_of_the_command_line_and_outlasts_an_edit_and_a_copy():
    cli("run planets.json --integrator leapfrog --step 0.01 --until 1 --device gpu --precision mixed --final end.csv")
    sim, plain = orrery.Simulation(PLANETS, device="gpu", precision="mixed"), orrery.Simulation(PLANETS, LEAPFROG)
    sim.update(LEAPFROG)
    sim = sim.copy()
    sim.integrate(1)
    plain.integrate(1)
    assert sim.positions[:, 0].tolist() == [float(row["x"]) for row in rows_in("end.csv")]
    assert 1e-12 < np.abs(sim.positions - plain.positions).max() < 1e-5
