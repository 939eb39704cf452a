from eval_assets.core.mutants import Fate, MutantKind, MutantResult, MutatedSite
from tests.pull_request.conftest import found

KEY = "answer/correctness"


def mutated(pr, fate):
    mutants = [MutantResult(kind=MutantKind.EMPTIED, fate=fate)]
    site = MutatedSite(
        id="s", path="app/answer.py", line=4, components=["answer"], evals=[KEY], mutants=mutants
    )
    pr.record([KEY], evals=[], mutated_sites=[site])


def test_an_unchecked_call_leaves_the_record_only_by_a_catch_or_a_change(pr):
    file = pr.root / "coverage.json"
    before = file.read_bytes()
    mutated(pr, Fate.MISSED)
    pr.merge()
    assert found(pr.gate()) == set()

    file.write_bytes(before)
    [erased] = pr.gate().violations
    assert "UNCHECKED app/answer.py:4" in erased.message

    pr.git("checkout", ".")
    mutated(pr, Fate.CAUGHT)
    assert found(pr.gate()) == set()

    pr.git("checkout", ".")
    pr.append("app/answer.py")
    pr.run_changed()
    assert found(pr.gate()) == set()
