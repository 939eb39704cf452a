"""Violations as SARIF 2.1.0, which code hosts show on the lines of a pull request."""

import json
import os
from collections.abc import Iterable
from urllib.parse import quote

from eval_assets.records.violations import Rule, Violation


def sarif(violations: Iterable[Violation]) -> str:
    """A waived violation is listed as suppressed, with the waiver's reason."""
    rules = [{"id": _id(rule), "shortDescription": {"text": rule.title}} for rule in Rule]
    run = {
        "tool": {"driver": {"name": "eval-assets", "rules": rules}},
        "results": list(map(_result, violations)),
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _id(rule: Rule) -> str:
    return rule.name.lower().replace("_", "-")


def _result(violation: Violation) -> dict[str, object]:
    text = "\n".join(filter(None, (violation.message, violation.fix)))
    result: dict[str, object] = {
        "ruleId": _id(violation.rule),
        "level": "note" if violation.waiver else "error",
        # In SARIF's text, `[words](address)` is a link.
        "message": {"text": text.replace("](", r"\](")},
    }
    if violation.file:
        place = {
            "artifactLocation": {"uri": quote(os.fsencode(violation.file))},
            "region": {"startLine": violation.line or 1},
        }
        result["locations"] = [{"physicalLocation": place}]
    if violation.waiver:
        result["suppressions"] = [{"kind": "external", "justification": violation.waiver}]
    return result
