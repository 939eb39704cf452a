import pytest

from eval_assets.core.errors import CannotEvaluate
from eval_assets.judges.embedded.hub import ENTAILMENT, SIMILARITY, locate
from eval_assets.judges.embedded.judge import EmbeddedJudge
from tests.conftest import need


@pytest.fixture(scope="session")
def model_folders():
    try:
        return {model: locate(model, None) for model in (ENTAILMENT, SIMILARITY)}
    except CannotEvaluate as error:
        return need(False, str(error))


@pytest.fixture(scope="session")
def judge(model_folders):
    return EmbeddedJudge()
