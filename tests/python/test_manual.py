import doctest
import inspect
import re

import pytest
from conftest import ROOT

import orrery

PAGES = [page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))] if "```python\n" in page.read_text()]


@pytest.mark.filterwarnings("ignore::orrery.ImportNote", "ignore:Bounces are not listed")
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_code_of_a_page_runs(page):
    """Its blocks share their names. One that opens with "```python needs=..." is for what a test cannot have."""
    names = {}
    for block in re.findall(r"^```python\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL):
        exec(compile(block, page.name, "exec"), names)
    assert names["orrery"] is orrery


def test_everything_public_says_what_it_is():
    members = [getattr(orrery, name) for name in orrery.__all__]
    members += [member for name, member in vars(orrery.Simulation).items() if not name.startswith("_")]
    assert [member for member in members if not inspect.getdoc(member)] == []
    assert doctest.testmod(orrery) == (0, 4)
