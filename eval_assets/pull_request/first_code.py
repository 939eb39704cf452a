"""The code that recorded outputs were first committed with, where no result is left to tell."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache

from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.results import BindingRun
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.coverage.recorded import outputs_of
from eval_assets.golden import load_golden
from eval_assets.project.git import Repository

_COMMITS = 10


def first_code(ref: str, here: Fingerprinter, runs: Sequence[BindingRun]) -> dict[str, str]:
    """By binding. The commits since `ref` are one change, in whatever order they were made."""
    project, found = here.project, dict[str, str]()
    if (repository := Repository.around(project.root)) is None:
        return found
    sets = {project.path(project.bindings[run.binding].golden or "") for run in runs}
    with suppress(CannotEvaluate):  # what cannot be read is as far back as git can tell
        fork = repository.merge_base(repository.commit(ref)) or ref
        for commit in repository.last_to_change(sets, fork, _COMMITS):
            if not (runs := _standing_at(commit, here, runs, found)):
                break
    return found


def _standing_at(
    commit: str, here: Fingerprinter, runs: Sequence[BindingRun], found: dict[str, str]
) -> list[BindingRun]:
    """Those whose outputs may be older still. The code that they had there goes into `found`."""
    from eval_assets.pull_request.base_tree import base_tree
    from eval_assets.pull_request.changes import load_base

    with base_tree(here.project.root, commit) as (tree, _):
        if (base := load_base(tree, here.project.root, here.project.now)) is None:
            return []
        then, standing = Fingerprinter(base, tree=tree), []
        outputs = cache(lambda golden: outputs_of(load_golden(base.path(golden), tree.fetch).cases))
        for run in runs:
            binding = base.bindings.get(run.binding)
            if not (binding and binding.golden and run.recorded):
                continue
            code = then.own_code(run.component_id)
            if code == found.get(run.binding, here.own_code(run.component_id)):
                standing.append(run)
            elif outputs(binding.golden).same_outputs(run.recorded):
                found[run.binding] = code
                standing.append(run)
        return standing
