import json

import numpy as np
import pytest
from conftest import ROOT, cli, rows_in

import orrery


def test_python_and_the_command_give_one_fit():
    summary = json.loads(cli("fit --scenario 2008-tc3 -o orbit.json --residuals r.csv --leave-out 2,3 --json").stdout)
    fit = orrery.fit(scenario="2008-tc3", leave_out=[2, 3])
    assert fit.summary == summary
    assert [row["status"] for row in rows_in("r.csv")] == list(fit.table()["status"])
    assert list(fit.table()["status"][1:3]) == ["left out"] * 2
    assert orrery.risk(fit, "2008-10-08").impacts == json.loads(cli("risk orbit.json --until 2008-10-08 --json").stdout)
    assert np.sum(fit.residuals() ** 2) == pytest.approx(fit.chi2, rel=1e-3)
    assert len(orrery.with_clones(fit, 7).names) == len(fit.simulation.names) + 7


def test_a_likelihood_takes_a_point_or_a_batch():
    fit = orrery.fit(scenario="trappist-1-masses", solve=False)
    batch = np.array([fit.values, fit.values, -fit.values])
    assert fit.residuals(batch).shape == (3, 447)
    assert list(fit.log_likelihood(batch)) == [pytest.approx(fit.log_likelihood())] * 2 + [-np.inf]
    assert fit.gradient(batch)[1].shape == (3, 35)
    with pytest.raises(orrery.InputError, match="35 numbers"):
        fit.residuals([1, 2])


def test_a_fit_that_fails_says_so_in_its_status():
    done = cli("fit --scenario trappist-1-masses --set bodies.b.orbit.P=1.4 --free bodies.h.mass", status=3)
    assert "not converged" in done.stderr


def test_a_saved_fit_keeps_its_elements_and_guards_its_observations(folder):
    table = (ROOT / "resources/observations/trappist-1-transits.csv").read_text()
    (folder / "seen.csv").write_text(table)
    cli("fit seen.csv --scenario trappist-1-masses -o fit.json")
    assert orrery.Simulation("fit.json", {"bodies.b.mass": 1e-4})["bodies.b.orbit.P"] == pytest.approx(1.510826, 1e-12)
    for command in ("fit --scenario fit.json --residuals seen.csv", "run fit.json --until 0 --final seen.csv"):
        assert "would replace the input" in cli(command, status=2).stderr
    assert (folder / "seen.csv").read_text() == table
