"""Violations as JUnit XML, which most CI systems show as test results."""

import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from eval_assets.records.outcomes import Status
from eval_assets.records.violations import Rule, Violation
from eval_assets.report.console import printable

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
