"""The two GitHub Actions workflows, and the lines for CODEOWNERS."""

import json
import re
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit

from eval_assets.project.git import relative_name
from eval_assets.pull_request.reports import MARKER
from eval_assets.scaffold.files import filled

WORKFLOWS = ("eval-gate.yml", "eval-daily.yml")
_CODEOWNERS = (".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS")
_AT_THE_TOP = ("*.yaml", "*.json", "adapter.*", "golden/", "recordings/")


def ci_files(root: Path, top: Path, requirement: str | None) -> dict[Path, str]:
    """The content of each file, by its path."""
    fallback = f" || '{requirement}'" if requirement else ""
    values = {
        "requirement": f"${{{{ vars.EVAL_ASSETS_REQUIREMENT{fallback} }}}}",
        "project": json.dumps(relative_name(root, top)),
        "setup": filled("setup-steps.yml").rstrip("\n"),
        "save_models": filled("save-models.yml").rstrip("\n"),
        "marker": MARKER,
    }
    files = {top / ".github" / "workflows" / name: filled(name, **values) for name in WORKFLOWS}
    # GitHub reads only the first that it finds, so a new one could switch off an old one.
    if not any((top / name).exists() for name in _CODEOWNERS):
        advice = "Name the team that reviews the evals and what runs them, and uncomment."
        lines = [advice, *codeowners_lines(root, top)]
        files[top / _CODEOWNERS[0]] = "".join(f"# {line}\n" for line in lines)
    return files


def codeowners_lines(root: Path, top: Path) -> list[str]:
    """Have all reviewed that can turn the gate green: waivers, adapters, cases and recordings."""
    own = _AT_THE_TOP if root == top else [f"{relative_name(root, top)}/"]
    patterns = (pattern.replace(" ", "\\ ") for pattern in [*own, ".github/"])
    return [f"/{pattern} @your-org/your-team" for pattern in patterns]


def installed_from() -> str | None:
    """The remote repository and commit that this installation came from, if it did."""
    try:
        return requirement_in(metadata.distribution("eval-assets").read_text("direct_url.json"))
    except metadata.PackageNotFoundError:
        return None


def requirement_in(direct_url: str | None) -> str | None:
    """A requirement from the text of `direct_url.json`, without any credentials."""
    try:
        origin = json.loads(direct_url or "")
        address, vcs = urlsplit(origin["url"]), origin["vcs_info"]
        user = "git@" if (address.scheme, address.username) == ("ssh", "git") else ""
        host = address.netloc.rpartition("@")[2]
        requirement = (
            f"{vcs['vcs']}+{address.scheme}://{user}{host}{address.path}@{vcs['commit_id']}"
        )
    except (ValueError, KeyError, TypeError):
        return None
    if folder := origin.get("subdirectory"):
        requirement += f"#subdirectory={folder}"
    remote = address.scheme in ("https", "ssh") and host
    return requirement if remote and re.fullmatch(r"[\w+:/@.~%#=-]+", requirement) else None
