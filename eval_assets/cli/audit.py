"""`eval-assets audit`."""

from typing import Annotated

import typer

from eval_assets.cli.options import (
    EvidenceOption,
    JsonOption,
    NowOption,
    ProjectOption,
    finish,
    open_project,
)
from eval_assets.core.statuses import Status


def audit(
    project: ProjectOption = None,
    write: Annotated[bool, typer.Option("--write", help="Update coverage.json.")] = False,
    strict: Annotated[
        bool, typer.Option("--strict", help="Fail on any partial or uncovered cell.")
    ] = False,
    evidence: EvidenceOption = None,
    now: NowOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show the coverage matrix. It runs no eval, and none of the project's code."""
    from eval_assets.coverage.auditing import audit_with, gather_evidence
    from eval_assets.coverage.coverage_file import render_coverage
    from eval_assets.coverage.fingerprint import Fingerprinter
    from eval_assets.coverage.source.findings import cover_source
    from eval_assets.coverage.source.scanning import scan_project
    from eval_assets.project.files import replace_file
    from eval_assets.project.folder import COVERAGE_FILE

    loaded = open_project(project, now)
    fingerprint = Fingerprinter(loaded)
    fingerprint.check_golden_sets()
    result = audit_with(loaded, gather_evidence(loaded, evidence), fingerprint)
    matrix = result.matrix
    source = cover_source(fingerprint, scan_project(loaded, fingerprint), result.assessments)
    if write:
        content = render_coverage(matrix, result.assessments, loaded, source)
        replace_file(loaded.root / COVERAGE_FILE, content)

    def show() -> None:
        from eval_assets.report.terminal import show_audit

        show_audit(loaded, matrix, source)

    failed = strict and any(cell.is_gap for cell in matrix.cells)
    fields = {
        "bar": loaded.settings.bar,
        "coverage_score": matrix.score,
        "cells": matrix.cells,
        "model_calls": source.site_counts,
    }
    finish(Status.FAILED if failed else Status.PASSED, fields, as_json=as_json, show=show)
