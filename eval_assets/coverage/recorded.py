"""Recorded outputs speak only for the code that they were recorded with.

`record` and `accept` write that code down. Otherwise it is the code of their first run,
or of the commit that brought them.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import attrgetter

import msgspec
from msgspec.structs import replace

from eval_assets.core.cases import Case
from eval_assets.core.errors import BadInput
from eval_assets.core.results import BindingRun, RecordedOutputs, case_key
from eval_assets.core.verdicts import Assessment
from eval_assets.coverage.fingerprint import Fingerprinter, digest
from eval_assets.project.files import read_text, replace_file
from eval_assets.project.folder import RECORDED_WITH_FILE, Project

_SAMPLED = 40
_Written = dict[str, dict[str, RecordedOutputs]]  # by component, then by golden set
# Finds the code of outputs that no result has seen, by binding.
FirstCode = Callable[[Fingerprinter, Sequence[BindingRun]], Mapping[str, str]]


def outputs_of(cases: Sequence[Case]) -> RecordedOutputs:
    """With no code yet. Neither the order of the cases counts, nor what they expect."""
    cases = sorted(cases, key=attrgetter("id"))
    outputs = [case.held_outputs for case in cases]
    short = (digest(output)[:5] for output in outputs)
    pairs = zip(cases[:_SAMPLED], short, strict=False)
    return RecordedOutputs(
        ids=digest([case.id for case in cases]),
        outputs=digest(outputs),
        sample=" ".join(f"{case_key(case.id)}:{output}" for case, output in pairs),
    )


def read_recorded_with(project: Project) -> _Written:
    """What has been written down."""
    path = project.root / RECORDED_WITH_FILE
    try:
        return msgspec.json.decode(read_text(path), type=_Written) if path.exists() else {}
    except msgspec.DecodeError as error:
        fix = "Take either side's from git, or delete it. Then run `eval-assets record`."
        raise BadInput(f"this file is damaged: {error}. {fix}", path) from None


def write_recorded_with(project: Project, by_binding: Mapping[str, RecordedOutputs]) -> None:
    """Add these, and drop what no binding uses."""
    earlier = read_recorded_with(project)
    written: _Written = defaultdict(dict)
    for key, binding in project.bindings.items():
        id, golden = binding.component_id, binding.golden or ""
        if key in by_binding:
            written[id][golden] = by_binding[key]
        elif kept := earlier.get(id, {}).get(golden):
            written[id].setdefault(golden, kept)
    content = msgspec.json.format(msgspec.json.encode(written, order="deterministic"))
    replace_file(project.root / RECORDED_WITH_FILE, content + b"\n")


def is_written(written: _Written, component_id: str, outputs: RecordedOutputs, code: str) -> bool:
    """Whether it is written down that these outputs are this code's."""
    entries = written.get(component_id, {}).values()
    return any(each.code == code and each.same_outputs(outputs) for each in entries)


def sites_recorded(fingerprint: Fingerprinter) -> set[str]:
    """The ids of the model calls that `record` saw being made, by the code that is here now."""
    project = fingerprint.project
    return {
        site
        for id, by_golden in read_recorded_with(project).items()
        for each in by_golden.values()
        if id in project.components and each.code == fingerprint.own_code(id)
        for site in each.sites
    }


def with_their_code(
    fingerprint: Fingerprinter,
    results: Sequence[BindingRun],
    known: Iterable[BindingRun],
    first_code: FirstCode | None = None,
) -> list[BindingRun]:
    """New results. Outputs that were seen before keep their code, so no run can renew them."""
    earlier: dict[str, list[RecordedOutputs]] = defaultdict(list)
    for run in known:
        earlier[run.component_id] += filter(None, [run.recorded])
    codes = {
        run.binding: [each.code for each in earlier[run.component_id] if each.same_outputs(own)]
        for run in results
        if (own := run.recorded)
    }
    if first_code and (unseen := [run for run in results if codes.get(run.binding) == []]):
        codes |= {key: [code] for key, code in first_code(fingerprint, unseen).items()}

    def dated(run: BindingRun) -> BindingRun:
        if (own := run.recorded) is None:
            return run
        now, then = fingerprint.own_code(run.component_id), codes[run.binding]
        return replace(run, recorded=replace(own, code=now if now in then else [*then, now][0]))

    return list(map(dated, results))


def with_outdated(
    fingerprint: Fingerprinter, assessments: dict[str, Assessment]
) -> dict[str, Assessment]:
    """Mark those that rest on the outputs of other code. What is written down has the last word."""
    written = read_recorded_with(fingerprint.project)

    def is_outdated(run: BindingRun | None) -> bool:
        if not (run and (own := run.recorded)):
            return False
        id, now = run.component_id, fingerprint.own_code(run.component_id)
        codes = [each.code for each in written.get(id, {}).values() if each.same_outputs(own)]
        return now not in (codes or [own.code])

    return {
        key: replace(each, outdated=True) if is_outdated(each.current_run) else each
        for key, each in assessments.items()
    }
