import json
from dataclasses import dataclass

import pytest
from typer.testing import CliRunner

from eval_assets.cli.main import build_app
from eval_assets.report import rollup
from eval_assets.report.publish import publish
from eval_assets.report.summary import Summary
from tests.report.making import write_small_project
from tests.report.quarter import write_quarter


@dataclass
class RealRun:
    summary: Summary
    json: dict

    def text(self, name):
        return (self.summary.project.state.reports / name).read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def real_run(tmp_path_factory):
    """The second of two runs. In it, one eval starts to fail with text that tries to be markup."""
    root, published = tmp_path_factory.mktemp("shop") / "evals", []
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("EVAL_ASSETS_STATE", raising=False)
        patch.setattr(rollup, "publish", lambda each: (published.append(each), publish(each)))
        for broken in (False, True):
            write_small_project(root, broken=broken)
            done = CliRunner().invoke(build_app(), ["run", "--project", str(root), "--json"])
            assert done.exit_code == broken, done.output
    return RealRun(published[-1], json.loads(done.stdout))


@pytest.fixture
def summary(real_run):
    return real_run.summary


@pytest.fixture(scope="session")
def quarter(tmp_path_factory):
    """The last day's summary, after three months of a large project."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("EVAL_ASSETS_STATE", raising=False)
        return write_quarter(tmp_path_factory.mktemp("quarter") / "evals")
