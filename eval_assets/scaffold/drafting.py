"""`init` from end to end: scan the code, and write the project and its workflows."""

import sys
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from eval_assets.core.errors import shown
from eval_assets.project.folder import GRAPH_FILE, find_project, has_project, load_project
from eval_assets.project.git import Repository, relative_name
from eval_assets.project.graph import Kind
from eval_assets.project.interpreter import application_python
from eval_assets.scaffold.ci import ci_files, codeowners_lines, installed_from
from eval_assets.scaffold.components import Draft, draft_components
from eval_assets.scaffold.files import Written, create_files, example_files
from eval_assets.scaffold.project_files import project_files
from eval_assets.scan import scan_source


@dataclass(frozen=True)
class Started:
    """What `init` wrote, and what to do next."""

    project: Path
    written: Written
    components: dict[str, Kind]  # those that were drafted
    next_steps: list[str]


def copy_example(root: Path) -> Started:
    """Write the example project to `root`."""
    steps = [*_finding_it(root), "Run it: `eval-assets run`."]
    written = create_files(example_files(root))
    # The example imports packages that come with ours, and a target runs in the nearest `.venv`.
    if application_python(load_project(root)) != sys.executable:
        create_files({root / ".gitignore": "/.venv\n"})
        with suppress(OSError):
            (root / ".venv").symlink_to(sys.prefix, target_is_directory=True)
    return Started(root, written, {}, steps)


def draft_project(root: Path, now: datetime) -> Started:
    """In a folder that already has a project, this adds only the workflows that it lacks."""
    repository = Repository.around(root)
    here = Path.cwd()
    top = repository.root if repository else here if root.is_relative_to(here) else root.parent
    # In a monorepo, the folder that `init` is run from is the application.
    code = here if here.is_relative_to(top) and here in root.parents else top
    requirement = installed_from()
    files, steps = ci_files(root, top, requirement), _finding_it(root)

    drafts: list[Draft] = []
    if not has_project(root):
        drafts = draft_components(scan_source([code] if code.exists() else []), root)
        stand_in = Draft(Kind.GENERATOR, code, None, id="my_feature")
        files = project_files(root, code, drafts or [stand_in], now) | files
        graph = shown(root / GRAPH_FILE)
        steps += [
            f"Check the draft in {graph}."
            if drafts
            else f"No model call was found. Describe your components in {graph}.",
            "See the gaps: `eval-assets audit` and `eval-assets scan`.",
            "Bind a first eval. The top of bindings.yaml says how.",
        ]
    if requirement is None:
        steps.append(
            "In the repository's Actions settings, set the variable EVAL_ASSETS_REQUIREMENT to "
            "the git URL of eval-assets. The workflows install it from there."
        )
    steps += [
        "Have the evals reviewed, with these lines in CODEOWNERS: "
        + " and ".join(f"`{line}`" for line in codeowners_lines(root, top)),
        "Commit. This change passes the gate with its gaps listed. Later ones may add none.",
    ]
    return Started(root, create_files(files), {draft.id: draft.kind for draft in drafts}, steps)


def _finding_it(root: Path) -> list[str]:
    if find_project() == root:
        return []
    folder = relative_name(root, Path.cwd())
    return [
        f'Give each command `--project {folder}`, or set project = "{folder}" under '
        "[tool.eval-assets] in pyproject.toml."
    ]
