"""JUnit XML, as pytest and other test runners write it."""

from contextlib import suppress
from pathlib import Path
from typing import NoReturn
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat

from eval_assets.core.errors import BadInput
from eval_assets.core.grades import CaseStatus
from eval_assets.importers import values
from eval_assets.importers.result_file import ImportedCase, Mark, ResultFile
from eval_assets.project.files import MAX_NESTING, TOO_DEEP

_SUITES = ("testsuites", "testsuite")
_RESULTS = {"failure": CaseStatus.FAILED, "error": CaseStatus.ERRORED}
_NOT_RUN = {"skipped", "disabled", "notrun", "ignored", "pending"}
_STATUSES = {**_RESULTS, "fail": CaseStatus.FAILED, "failed": CaseStatus.FAILED}
_INTERRUPTED = "the run was interrupted."
# Each of these stands for an unknown number of tests that never ran.
_NOTHING_RAN = ("collection failure", "internal error", "Test suite failed to run", _INTERRUPTED)


class _PrologEnded(Exception):
    pass


def read(data: bytes, path: Path) -> ResultFile:
    try:
        _refuse_doctype(data)
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, expat.ExpatError, LookupError) as error:
        message = f"not valid XML ({error}). Wait until it is written, or export it again."
        raise BadInput(message, path) from None
    for element in root.iter():
        if element.tag[0] == "{":  # a namespace
            element.tag = element.tag.rpartition("}")[2]
    if root.tag not in _SUITES:
        raise BadInput(f"this XML holds <{root.tag}>. Export the run as JUnit XML.", path)
    _check_nesting(root, path)

    suites = [suite for tag in _SUITES for suite in root.iter(tag)]
    return ResultFile(
        format="junit-xml",
        ran_at=values.earliest(suite.get("timestamp") for suite in suites),
        cases=list(map(_case, root.iter("testcase"))),
        unfinished=next(filter(None, map(_broken_outside_its_tests, suites)), None),
        classes=frozenset(filter(None, (test.get("classname") for test in root.iter("testcase")))),
    )


def _refuse_doctype(data: bytes) -> None:
    """Entities, which can expand without end or read other files, need a DOCTYPE."""

    def refuse(*_: object) -> NoReturn:
        raise expat.ExpatError("a DOCTYPE is not allowed")

    def stop(*_: object) -> NoReturn:
        raise _PrologEnded

    parser = expat.ParserCreate()
    parser.StartDoctypeDeclHandler, parser.StartElementHandler = refuse, stop
    with suppress(_PrologEnded):
        parser.Parse(data, True)


def _check_nesting(root: Element, path: Path) -> None:
    level = [root]
    for _ in range(MAX_NESTING):
        level = [child for element in level if len(element) for child in element]
    if level:
        raise BadInput(TOO_DEEP, path)


def _case(test: Element) -> ImportedCase:
    name, classname = test.get("name") or "(no name)", test.get("classname")
    name = f"{classname}::{name}" if classname else name
    problems = [Mark("test", None, _RESULTS[c.tag], _message(c)) for c in test if c.tag in _RESULTS]
    if test.keys() == ["time"]:  # all that pytest leaves of the test in which it was stopped
        problems = [Mark("test", None, CaseStatus.ERRORED, _INTERRUPTED)]
    if problems:
        errored = any(mark.verdict is CaseStatus.ERRORED for mark in problems)
        return ImportedCase(
            name=name,
            marks=problems,
            verdict=CaseStatus.ERRORED if errored else CaseStatus.FAILED,
            critical=any(mark.reason.startswith(_NOTHING_RAN) for mark in problems),
        )
    status = test.get("status", "").lower()
    if status in _NOT_RUN or test.find("skipped") is not None:
        return ImportedCase(name=name, skipped=True)
    verdict = _STATUSES.get(status, CaseStatus.PASSED)
    return ImportedCase(name=name, marks=[Mark("test", None, verdict, status)], verdict=verdict)


def _message(result: Element) -> str:
    return (result.get("message") or result.text or "").strip()[:2000]


def _broken_outside_its_tests(suite: Element) -> str | None:
    declared = any(values.count(suite.get(key)) for key in ("errors", "failures"))
    own = any(child.tag in _RESULTS for child in suite)
    if own or (declared and not any(map(_shows_a_problem, suite.iter()))):
        return f'the suite "{suite.get("name", "")}" reports an error outside its tests.'
    return None


def _shows_a_problem(element: Element) -> bool:
    return element.tag in _RESULTS or element.get("status", "").lower() in _STATUSES
