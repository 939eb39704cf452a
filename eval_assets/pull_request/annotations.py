"""Violations as SARIF 2.1.0 and JUnit XML, which code hosts and CI systems show in place."""

import json
import os
import re
from collections.abc import Iterable, Sequence
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from eval_assets.core.console import printable
from eval_assets.core.grades import Status
from eval_assets.core.verdicts import Finding
from eval_assets.pull_request.rules import Rule, rule_of


def sarif(violations: Iterable[Finding]) -> str:
    """Leaves out what is waived: GitHub ignores `suppressions`, and would keep its alert open."""
    described = ("shortDescription", "fullDescription", "help")  # GitHub requires all three
    rules = [{"id": rule.id, **{key: {"text": rule.title} for key in described}} for rule in Rule]
    run = {
        "tool": {"driver": {"name": "eval-assets", "rules": rules}},
        "results": [_result(finding) for finding in violations if not finding.waiver],
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _result(finding: Finding) -> dict[str, object]:
    text = "\n".join(filter(None, (finding.text, finding.remedy)))
    result: dict[str, object] = {
        "ruleId": rule_of(finding).id,
        "level": "error",
        # In SARIF's text, `[words](address)` is a link.
        "message": {"text": text.replace("](", r"\](")},
    }
    if finding.file:
        place = {
            "artifactLocation": {"uri": quote(os.fsencode(finding.file))},
            "region": {"startLine": finding.line or 1},
        }
        result["locations"] = [{"physicalLocation": place}]
    return result


_NOT_IN_XML = re.compile("[\ud800-\udfff\ufffe\uffff]")
_TOTALS = {"failure": "failures", "error": "errors", "skipped": "skipped"}


def junit(name: str, violations: Sequence[Finding]) -> str:
    """A test for each violation, and a passing one for each rule with none. Waived is skipped."""
    root = Element("testsuites")
    suite = SubElement(root, "testsuite", name=name)
    for rule in Rule:
        group = f"{name}.rule_{rule}"
        found = [finding for finding in violations if finding.rule == rule]
        if not found:
            SubElement(suite, "testcase", classname=group, name=rule.title)
        for finding in found:
            summary = _text(finding.message.splitlines()[0])
            case = SubElement(suite, "testcase", classname=group, name=summary)
            outcome = SubElement(case, _outcome(finding), message=_text(finding.waiver or summary))
            outcome.text = _text(f"{finding.text}\n{finding.remedy}")
    suite.set("tests", str(len(suite)))
    for tag, total in _TOTALS.items():
        suite.set(total, str(len(suite.findall(f"testcase/{tag}"))))
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _outcome(finding: Finding) -> str:
    if finding.waiver:
        return "skipped"
    return "failure" if finding.status is Status.FAILED else "error"


def _text(text: str) -> str:
    return _NOT_IN_XML.sub("\ufffd", printable(text))
