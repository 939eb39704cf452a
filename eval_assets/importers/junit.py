"""JUnit XML, as pytest and other test runners write it."""

from pathlib import Path
from typing import NoReturn
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from eval_assets.importers import values
from eval_assets.importers.result_file import ImportedCase, Mark, ResultFile
from eval_assets.project.limits import MAX_NESTING
from eval_assets.records.errors import BadInput
from eval_assets.records.outcomes import CaseStatus

_SUITES = ("testsuites", "testsuite")
_RESULTS = {"failure": CaseStatus.FAILED, "error": CaseStatus.ERRORED}
_NOT_RUN = {"skipped", "disabled", "notrun", "ignored", "pending"}
_FAILING = {"fail", "failed", "failure"}
# Each of these stands for an unknown number of tests that never ran.
_NOTHING_RAN = ("collection failure", "internal error", "Test suite failed to run")


class _NoDoctype(ElementTree.TreeBuilder):
    """Entities, which can expand without end or read other files, need a DOCTYPE."""

    def doctype(self, *_: object) -> NoReturn:
        raise ElementTree.ParseError("a DOCTYPE is not allowed")


def read(data: bytes, path: Path) -> ResultFile:
    try:
        root = ElementTree.fromstring(data, ElementTree.XMLParser(target=_NoDoctype()))
    except (ElementTree.ParseError, LookupError) as error:
        message = f"not valid XML ({error}). Wait until it is written, or export it again."
        raise BadInput(message, path) from None
    if _tag(root) not in _SUITES:
        raise BadInput(f"this XML holds <{_tag(root)}>. Export the run as JUnit XML.", path)
    _check_nesting(root, path)

    suites = [element for element in root.iter() if _tag(element) in _SUITES]
    cases = [_case(element) for element in root.iter() if _tag(element) == "testcase"]
    return ResultFile(
        format="junit-xml",
        ran_at=values.earliest(suite.get("timestamp") for suite in suites),
        cases=cases,
        unfinished=next(filter(None, map(_broken_outside_its_tests, suites)), None),
    )


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _check_nesting(root: Element, path: Path) -> None:
    level = [root]
    for _ in range(MAX_NESTING):
        level = [child for element in level for child in element]
    if level:
        raise BadInput(f"over the nesting limit of {MAX_NESTING} levels. Flatten it.", path)


def _case(test: Element) -> ImportedCase:
    name = "::".join(filter(None, (test.get("classname"), test.get("name"))))
    status = test.get("status", "").lower()
    marks = [
        Mark("test", None, _RESULTS[_tag(child)], _message(child))
        for child in test
        if _tag(child) in _RESULTS
    ]
    interrupted = test.keys() == ["time"]  # all that pytest leaves of the test it was stopped in
    if interrupted:
        marks = [Mark("test", None, CaseStatus.ERRORED, "the run was interrupted.")]
    if not marks and (status in _NOT_RUN or any(_tag(child) == "skipped" for child in test)):
        return ImportedCase(name=name, skipped=True)
    if not marks:
        stated = CaseStatus.FAILED if status in _FAILING else _RESULTS.get(status)
        marks = [Mark("test", None, stated or CaseStatus.PASSED, status if stated else "")]
    errored = any(mark.verdict is CaseStatus.ERRORED for mark in marks)
    return ImportedCase(
        name=name or "(no name)",
        marks=marks,
        verdict=CaseStatus.ERRORED if errored else marks[0].verdict,
        critical=interrupted or any(mark.reason.startswith(_NOTHING_RAN) for mark in marks),
    )


def _message(result: Element) -> str:
    return (result.get("message") or result.text or "").strip()[:2000]


def _broken_outside_its_tests(suite: Element) -> str | None:
    declared = any(values.count(suite.get(key)) for key in ("errors", "failures"))
    own = any(_tag(child) in _RESULTS for child in suite)
    if own or (declared and not any(map(_shows_a_problem, suite.iter()))):
        return f'the suite "{suite.get("name", "")}" reports an error outside its tests.'
    return None


def _shows_a_problem(element: Element) -> bool:
    return _tag(element) in _RESULTS or element.get("status", "").lower() in _FAILING
