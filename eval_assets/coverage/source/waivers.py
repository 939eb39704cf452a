"""Which waiver, if any, excuses a violation."""

from pathlib import Path

from eval_assets.core.violations import Violation
from eval_assets.project.folder import Project
from eval_assets.project.git import relative_name
from eval_assets.project.settings import Waiver


def waiver_for(project: Project, top: Path, violation: Violation) -> Waiver | None:
    return next(
        (
            waiver
            for waiver in project.settings.waivers
            if waiver.in_force(project.now)
            and violation.rule in waiver.rule
            and _names(waiver, violation, project, top)
        ),
        None,
    )


def _names(waiver: Waiver, violation: Violation, project: Project, top: Path) -> bool:
    if waiver.module:
        # As the project's files spell paths, or as the gate prints them.
        return violation.module in (relative_name(project.path(waiver.module), top), waiver.module)
    if waiver.cell:
        return waiver.cell in (violation.cell, violation.component_id)
    return waiver.setting == violation.setting


def describe_waiver(waiver: Waiver, project: Project) -> str:
    rules = ", ".join(map(str, waiver.rule))
    expired = f"expired on {waiver.expires:%Y-%m-%d}, and excuses nothing"
    state = waiver.label if waiver.in_force(project.now) else expired
    return f"{waiver.subject}, rule {rules}: {state}"
