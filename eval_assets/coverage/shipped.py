"""Whether the evals test the models that the application asks for when nothing overrides it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from eval_assets.core.grades import Status
from eval_assets.core.seen import Seen
from eval_assets.core.verdicts import Assessment, Finding
from eval_assets.project.folder import Project
from eval_assets.project.graph import Tiers

UNTESTED_MODEL = "untested-model"


def untested_models(project: Project, assessments: Mapping[str, Assessment]) -> Iterator[Finding]:
    """One finding for each component that ships a model which none of its tiers tests."""
    seen_by: dict[str, list[Seen]] = defaultdict(list)
    for assessment in assessments.values():
        if (run := assessment.current_run) and run.seen and run.seen.sent_models:
            seen_by[run.component_id].append(run.seen)
    for component_id, seen in seen_by.items():
        tiers = project.components[component_id].tiers
        shipped = {model for each in seen for model in each.shipped_models}
        sent = {model for each in seen for models in each.sent_models.values() for model in models}
        # If no tier's own model was ever sent, both tiers tested the same thing under other names.
        idle = tiers and not any(_names(tiers, model) for model in sent)
        if untested := sorted(shipped if idle else shipped - sent):
            tested = f"{tiers.std} and {tiers.deep}" if tiers else ", ".join(sorted(sent))
            yield Finding(
                kind=UNTESTED_MODEL,
                subject=component_id,
                status=Status.FAILED,
                message=f"UNTESTED MODEL {component_id} ships {', '.join(untested)}, "
                f"but its evals are for {tested}",
                remedy="Name the model that ships under `tiers` in architecture_graph.yaml.",
                component_id=component_id,
            )


def _names(tiers: Tiers, sent: str) -> bool:
    """A library may take `openai/` or `openai:` off a name before it sends it."""
    return any(f"/{name}".endswith((f"/{sent}", f":{sent}")) for name in (tiers.std, tiers.deep))
