"""Violations as SARIF 2.1.0 and JUnit XML, which code hosts and CI systems show in place."""

import json
import os
import re
from collections.abc import Iterable, Sequence
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from eval_assets.core.console import printable
from eval_assets.core.grades import Status
from eval_assets.core.violations import Rule, Violation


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


_NOT_IN_XML = re.compile("[\ud800-\udfff\ufffe\uffff]")
_TOTALS = {"failure": "failures", "error": "errors", "skipped": "skipped"}


def junit(name: str, violations: Sequence[Violation]) -> str:
    """A test for each violation, and a passing one for each rule with none. Waived is skipped."""
    root = Element("testsuites")
    suite = SubElement(root, "testsuite", name=name)
    for rule in Rule:
        group = f"{name}.rule_{rule}"
        found = [violation for violation in violations if violation.rule is rule]
        if not found:
            SubElement(suite, "testcase", classname=group, name=rule.title)
        for violation in found:
            summary = _text(violation.message.splitlines()[0])
            case = SubElement(suite, "testcase", classname=group, name=summary)
            outcome = SubElement(
                case, _outcome(violation), message=_text(violation.waiver or summary)
            )
            outcome.text = _text(f"{violation.message}\n{violation.fix}")
    suite.set("tests", str(len(suite)))
    for tag, total in _TOTALS.items():
        suite.set(total, str(len(suite.findall(f"testcase/{tag}"))))
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _outcome(violation: Violation) -> str:
    if violation.waiver:
        return "skipped"
    return "failure" if violation.status is Status.FAILED else "error"


def _text(text: str) -> str:
    return _NOT_IN_XML.sub("\ufffd", printable(text))
