"""The wheel, as someone outside the checkout gets it."""

import shutil
import subprocess
import sys
import zipfile
from importlib.util import find_spec

import pytest

from tests.conftest import REPOSITORY, need

FOLDERS = {"eval_assets/": "eval_assets/", "data/": "eval_assets/example/"}
STRAYS = [
    "data/.state/history.duckdb",
    "data/sales_assistant/__pycache__/x.pyc",
    "eval_assets/__pycache__/x.pyc",
]


@pytest.fixture(scope="module")
def tracked():
    need(shutil.which("git") and (REPOSITORY / ".git").exists(), "this is not a git checkout")
    names = subprocess.check_output(["git", "ls-files", "-z"], cwd=REPOSITORY, text=True)
    return [name for name in names.split("\0") if (REPOSITORY / name).is_file()]


@pytest.fixture(scope="module")
def wheel(tracked, tmp_path_factory):
    """Built from a copy that has what running the example leaves behind."""
    need(find_spec("hatchling"), "hatchling is not installed")
    copy = tmp_path_factory.mktemp("checkout")
    for name in [*tracked, *STRAYS]:
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        (copy / name).write_bytes(b"" if name in STRAYS else (REPOSITORY / name).read_bytes())
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel"]
    subprocess.run(build, cwd=copy, check=True, capture_output=True)
    [built] = copy.glob("dist/*.whl")
    return built


def test_the_wheel_holds_the_package_the_example_and_nothing_else(tracked, wheel):
    expected = {
        packed + name.removeprefix(folder)
        for name in tracked
        for folder, packed in FOLDERS.items()
        if name.startswith(folder)
    }
    with zipfile.ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert held == expected
    assert {"eval_assets/example/bindings.yaml", "eval_assets/scan/libraries.yaml"} <= held


def test_the_wheel_records_a_cost_with_no_dependency(wheel, tmp_path):
    program = (
        f"import sys; sys.path.insert(0, {str(wheel)!r})\n"
        "from eval_assets import record_graph_cost\n"
        "record_graph_cost('checkout', tokens=12)"
    )
    state = {"EVAL_ASSETS_STATE": str(tmp_path)}
    subprocess.run([sys.executable, "-I", "-S", "-c", program], env=state, check=True)
    assert any("checkout" in file.read_text() for file in tmp_path.rglob("*") if file.is_file())
