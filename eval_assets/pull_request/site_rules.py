"""Rule 5 by call site: a model call that a change adds or edits must be made by an eval."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from eval_assets.core.grades import Status
from eval_assets.core.verdicts import Assessment, Finding
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.coverage.source.records import (
    MISSING,
    UNREACHED,
    ChainCall,
    SiteCoverage,
    SiteState,
    SourceCoverage,
)
from eval_assets.coverage.source.remedies import RUN_CHANGED, scalar
from eval_assets.project.folder import Project
from eval_assets.project.git import relative_name, top_folder
from eval_assets.pull_request.edited_prompts import EditedPrompts
from eval_assets.pull_request.rules import Rule
from eval_assets.scan.edits import asking_anew
from eval_assets.scan.findings import Site

CLAIMED = "CLAIMED"  # the kind of violation that a reviewed word can let through
_BRANCH = re.compile(r"(?:\}\s*)?(?:if|elif|else|except|catch|case|for|while)\b")
_FUNCTION = re.compile(r"(?:export\s+)?(?:async\s+)?(?:def|function)\b")


def unproven(source: SourceCoverage) -> list[SiteCoverage]:
    """The sites that no eval was seen to run, and that nothing excuses."""
    return [s for s in source.sites if s.state in (SiteState.CLAIMED, SiteState.UNREACHED)]


def site_violations(
    project: Project,
    source: SourceCoverage,
    assessments: Mapping[str, Assessment],
    before: Sequence[Site],
    after: Sequence[Site],
    prompts: EditedPrompts,
    *,
    edits_count: bool = True,
) -> Iterator[Finding]:
    """`before` holds the base's sites, and `after` those of the working tree."""
    reached = {site.id for site in source.sites if site.state is SiteState.REACHED}
    changed = asking_anew(before, after, reached)
    files: dict[str, str] = {}
    if edits_count and prompts:
        files = prompts.untried(reached, _read_by_evals(project, assessments))
    names_before = [_name(site.id) for site in before]
    names_after = [_name(site.id) for site in after]
    for site in unproven(source):
        what = f"{'agent' if site.kind == 'agent' else 'model call'} {site.name}"
        if site.id in changed:
            is_new = names_after.count(_name(site.id)) > names_before.count(_name(site.id))
            if is_new or edits_count:
                yield _violation(
                    project, site, assessments, f"{'new' if is_new else 'edited'} {what}"
                )
        elif site.id in files:
            yield _violation(
                project, site, assessments, f"{what} that reads the edited {files[site.id]}"
            )


def without_repeats(violations: list[Finding]) -> list[Finding]:
    """A module that is missing altogether needs saying once, and not again for each site."""
    missing = {found.module for found in violations if found.kind == MISSING and found.blocks}
    return [f for f in violations if f.kind not in (UNREACHED, CLAIMED) or f.module not in missing]


def _read_by_evals(project: Project, assessments: Mapping[str, Assessment]) -> set[Path]:
    runs = filter(None, (each.current_run for each in assessments.values()))
    return set[Path]().union(*map(Fingerprinter(project).files_under, runs))


def _name(id: str) -> str:
    return id.partition("~")[0]


def _violation(
    project: Project, site: SiteCoverage, assessments: Mapping[str, Assessment], what: str
) -> Finding:
    top = top_folder(project.root)
    runs = [each.current_run for each in assessments.values()]
    watched = any(run and run.seen and run.component_id in site.components for run in runs)
    fresh = any(key in assessments and assessments[key].current_run for key in site.evals)
    if fresh and not watched:
        kind, problem = CLAIMED, f"no eval was seen to reach the {what}, since {site.note}"
        remedy = (
            "Give its component a target that can be watched, or run its suite under "
            "`eval-assets observe --binding`. If neither can be done, say why with "
            "`eval-assets accept --base BASE --reason TEXT`."
        )
    else:
        kind, problem = UNREACHED, f"no eval reached the {what}"
        module = relative_name(top / site.path, project.root)
        place = scalar(f"{module}:{site.function}" if site.function else module)
        whose = f" of {site.components[0]}" if site.components else ""
        remedy = (
            f"Add a case{whose} that gets there. {RUN_CHANGED} If it needs no eval, add to "
            f"source.exempt in settings.yaml:\n  - module: {place}\n    reason:  # say why"
        )
    return Finding(
        kind=kind,
        subject=f"{site.path}:{site.id}",
        status=Status.FAILED,
        message=f"{kind} {site.path}:{site.line} {problem}",
        detail=_way_there(site, top),
        remedy=remedy,
        rule=Rule.SOURCE,
        component_id=next(iter(site.components), None),
        module=site.path,
        file=site.path,
        line=site.line,
    )


def _way_there(site: SiteCoverage, top: Path) -> str:
    """The calls that lead to the site, each with the branches that a case must take."""
    lines = [] if site.chain else ["No component calls it. A case must get through:"]
    for call in site.chain or [ChainCall(site.path, site.line, site.name)]:
        branches = _branches_around(top / call.path, call.line)
        lines.append(f"{call}, under `{'`, `'.join(branches)}`" if branches else str(call))
    return "\n".join(lines)


def _branches_around(file: Path, line: int) -> list[str]:
    """Told by indentation, which serves any language that is laid out as usual."""
    *above, own = file.read_text("utf-8-sig", errors="replace").splitlines()[:line] or [""]
    depth = _indent(own)
    branches: list[str] = []
    for text in reversed(above):
        # `else` means nothing without the test that it follows.
        follows = bool(branches) and branches[-1].lstrip("} ").startswith("else")
        if text.strip() and _indent(text) < depth + follows:
            if _FUNCTION.match(text.strip()):
                break
            depth = _indent(text)
            if _BRANCH.match(text.strip()):
                branches.append(text.strip().rstrip(":{ ")[:120])
    return branches[::-1]


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip())
