"""Turning an imported file into graded cases, for one binding."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from eval_assets.core.grades import CaseStatus, Check, GradedCase, Tier
from eval_assets.core.responses import Usage
from eval_assets.importers.result_file import ImportedCase, ResultFile
from eval_assets.importers.thresholds import Thresholds
from eval_assets.project.bindings import EvalBinding
from eval_assets.project.graph import Component
from eval_assets.telemetry.secrets import redact

WHOLE_RUN = "(the whole run)"
_UNKNOWN_USE = Usage()
_API_KINDS = {"chat", "completion", "completions", "messages", "responses"}


def grade_results(
    file: ResultFile, binding: EvalBinding, component: Component
) -> dict[Tier | None, list[GradedCase]]:
    """The file's cases by tier, ready to be held to the bar. Empty when nothing was graded."""
    cases = [case for case in file.cases if not case.skipped]
    if not any(mark.verdict or mark.score is not None for case in cases for mark in case.marks):
        return {}
    thresholds = Thresholds.of(binding, cases)
    graded: dict[Tier | None, list[GradedCase]] = {}
    for tier, members in _by_tier(cases, component).items():
        graded[tier] = _grade(members, thresholds)
        if tier is None and component.tiers:
            for case, result in zip(members, graded[tier], strict=True):
                if case.model:
                    result.checks = [_no_such_tier(case.model, component)]
                    result.critical = True
        if file.unfinished:
            _leave_open(graded[tier], file.unfinished)
    return graded


def _leave_open(cases: list[GradedCase], why: str) -> None:
    """Part of a run proves neither a pass nor a failure, so it must not count as a run."""
    for case in cases:
        case.checks = [
            Check.errored(check.name, f"failed in an unfinished run. {check.reason}".strip())
            if check.status is CaseStatus.FAILED
            else check
            for check in case.checks
        ]
    cases.append(GradedCase(WHOLE_RUN, [Check.errored("finished", why)], critical=True))


def _grade(cases: list[ImportedCase], thresholds: Thresholds) -> list[GradedCase]:
    variants = [(case.label or case.model, case.prompt) for case in cases]
    if len({(case.model, case.label) for case in cases}) > len({name for name, _ in variants}):
        variants = [(f"{case.label or ''} {case.model}".strip(), case.prompt) for case in cases]
    strata = _strata(set(variants))
    return [
        GradedCase(
            id=case_id,
            checks=list(map(_without_secrets, thresholds.checks(case))),
            critical=case.critical,
            stratum=strata[variant],
            input=case.input,
            output=case.output,
            usage=None if case.usage == _UNKNOWN_USE else case.usage,
        )
        for case, variant, case_id in zip(
            cases, variants, _unique(case.name for case in cases), strict=True
        )
    ]


def _without_secrets(check: Check) -> Check:
    """A provider's error, or a failed test's message, often quotes the request."""
    if check.status is CaseStatus.PASSED:
        return check
    return Check(check.name, check.status, check.score, redact(check.reason))


Variant = tuple[str | None, str | None]


def _strata(variants: set[Variant]) -> dict[Variant, str | None]:
    """Name each model and prompt by what tells it from the others."""
    differs = [len(set(side)) > 1 for side in zip(*variants, strict=True)]
    return {
        variant: " / ".join(
            redact(part or "(unnamed)")
            for part, shown in zip(variant, differs, strict=True)
            if shown
        )
        or None
        for variant in variants
    }


def _unique(names: Iterable[str]) -> Iterator[str]:
    taken = {WHOLE_RUN}
    repeats: Counter[str] = Counter()
    for name in names:
        candidate = name
        while candidate in taken:
            repeats[name] += 1
            candidate = f"{name} #{repeats[name] + 1}"
        taken.add(candidate)
        yield candidate


def _by_tier(
    cases: list[ImportedCase], component: Component
) -> dict[Tier | None, list[ImportedCase]]:
    if component.tiers is None:
        return {None: cases}
    named = {(case.model, case.label) for case in cases}
    tiers_of = {names: _tiers_of(names, component) for names in named}
    by_tier: dict[Tier | None, list[ImportedCase]] = {Tier.STD: [], Tier.DEEP: [], None: []}
    for case in cases:
        for tier in tiers_of[case.model, case.label]:
            by_tier[tier].append(case)
    if by_tier[Tier.STD] and by_tier[Tier.DEEP]:
        # Both tiers are there, so any other model is only a comparison.
        by_tier[None] = [case for case in by_tier[None] if not case.model]
    return {tier: members for tier, members in by_tier.items() if members}


def _tiers_of(names: Iterable[str | None], component: Component) -> list[Tier | None]:
    for name in filter(None, names):
        for matches in (_same_name, _same_model):
            tiers: list[Tier | None] = [
                tier for tier in Tier if matches(name, component.model_on(tier) or "")
            ]
            if tiers:
                return tiers
    return [None]


def _parts(model: str) -> list[str]:
    *provider, last = re.split("[:/]", model.strip().casefold())
    return [*(part for part in provider if part not in _API_KINDS), last]


def _same_name(one: str, other: str) -> bool:
    return _parts(one) == _parts(other)


def _same_model(one: str, other: str) -> bool:
    """Whether the names agree once the provider, which only one of them gives, is left out."""
    shorter, longer = sorted((_parts(one), _parts(other)), key=len)
    return longer[-len(shorter) :] == shorter


def _no_such_tier(model: str, component: Component) -> Check:
    model = redact(model)  # promptfoo names an HTTP provider by its address
    std, deep = (component.model_on(tier) for tier in Tier)
    return Check.errored(
        "tier",
        f'the model "{model}" is neither tier of {component.id} ("{std}", "{deep}"). '
        "Run the eval on those, or correct the component's `tiers`.",
    )
