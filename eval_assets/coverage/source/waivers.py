"""Which waiver, if any, excuses a finding."""

from pathlib import Path

from msgspec.structs import replace

from eval_assets.core.verdicts import ALERT, Finding
from eval_assets.project.folder import Project
from eval_assets.project.git import relative_name
from eval_assets.project.settings import Waiver


def waived(project: Project, top: Path, finding: Finding) -> Finding:
    """`finding`, as an alert if a waiver excuses it."""
    waiver = finding.blocks and waiver_for(project, top, finding)
    if not waiver:
        return finding
    return replace(
        finding,
        status=ALERT,
        message=f"{finding.message} (waived until {waiver.expires:%Y-%m-%d})",
        detail="\n".join(filter(None, (finding.detail, waiver.label))),
        waiver=waiver.label,
    )


def waiver_for(project: Project, top: Path, finding: Finding) -> Waiver | None:
    """The first waiver in force that names the finding and its rule."""
    return next(
        (
            waiver
            for waiver in project.settings.waivers
            if waiver.in_force(project.now)
            and finding.rule in waiver.rule
            and _names(waiver, finding, project, top)
        ),
        None,
    )


def _names(waiver: Waiver, finding: Finding, project: Project, top: Path) -> bool:
    if waiver.module:
        # As the project's files spell paths, or as the gate prints them.
        return finding.module in (relative_name(project.path(waiver.module), top), waiver.module)
    if waiver.cell:
        return waiver.cell in (finding.cell, finding.component_id)
    return waiver.setting == finding.setting


def describe_waiver(waiver: Waiver, project: Project) -> str:
    """What a waiver excuses, and until when."""
    rules = ", ".join(map(str, waiver.rule))
    expired = f"expired on {waiver.expires:%Y-%m-%d}, and excuses nothing"
    state = waiver.label if waiver.in_force(project.now) else expired
    return f"{waiver.subject}, rule {rules}: {state}"
