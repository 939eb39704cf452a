import pytest

from eval_assets.judging.embedded.hub import ENTAILMENT, SIMILARITY, locate
from eval_assets.judging.embedded.judge import EmbeddedJudge
from eval_assets.records.errors import CannotEvaluate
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
