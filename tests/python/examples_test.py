"""Runs the notebooks, and the Python in the manual."""

import doctest
import re
from pathlib import Path

import nbclient
import nbformat
import pytest

ROOT = Path(__file__).parents[2]


def outputs_of(notebook):
    nbclient.NotebookClient(notebook, timeout=300).execute()
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


@pytest.mark.parametrize("name", ["table-to-theorem", "class"])
def test_a_notebook_runs_without_a_warning(name):
    outputs = outputs_of(nbformat.read(ROOT / "examples/python" / f"{name}.ipynb", as_version=4))
    assert any("text/html" in output.get("data", {}) for output in outputs)
    assert [output for output in outputs if output.get("name") == "stderr"] == []


def test_long_work_shows_progress_in_a_notebook_and_then_clears_it():
    source = """
import contextlib, nimkit
shown = []
get_ipython().display_pub.register_hook(lambda message: shown.append(message["content"]["data"]["text/plain"]))
with contextlib.suppress(nimkit.LimitError):
    nimkit.game("cram").solve("9x9", timeout=2)
print(shown[0], repr(shown[-1]))
"""
    (output,) = outputs_of(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)]))
    assert re.fullmatch(r"nimkit: [\d,]+ positions, \d+ MiB, \d s ''\n", output.text)


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_manual_shows_what_is_printed(page):
    blocks = re.findall(r"```pycon\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    test = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(test)
    assert (failed, attempted > 0) == (0, True)
