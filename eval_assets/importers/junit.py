"""JUnit XML, as pytest and other test runners write it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NoReturn
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat

from eval_assets.core.errors import BadInput
from eval_assets.core.grades import CaseStatus
from eval_assets.importers import promptfoo, values
from eval_assets.importers.result_file import UTC_CLOCK, ImportedCase, Mark, ResultFile
from eval_assets.project.files import MAX_NESTING, TOO_DEEP
from eval_assets.telemetry.secrets import redact

_SUITES = ("testsuites", "testsuite")
_RESULTS = {"failure": CaseStatus.FAILED, "error": CaseStatus.ERRORED}
_NOT_RUN = {"skipped", "disabled", "notrun", "ignored", "pending"}
_STATUSES = {**_RESULTS, "fail": CaseStatus.FAILED, "failed": CaseStatus.FAILED}
_INTERRUPTED = "the run was interrupted."
# Each of these stands for an unknown number of tests that never ran.
_NOTHING_RAN = ("collection failure", "internal error", "Test suite failed to run", _INTERRUPTED)
_NO_TEST = re.compile(
    r'initializationError$|classMethod$|\[(build|setup) failed]|"before all" hook'
)
_SCRIPT = re.compile(r"\S+\.[cm]?[jt]sx?( \[.*])?")
_JEST_SUITE = ["name", "errors", "failures", "skipped", "timestamp", "time", "tests"]
_PROMPTFOO_SUITE = re.compile(r"\[(.+)] (.+)", re.DOTALL)


class _PrologEnded(Exception):
    pass


def read(data: bytes, path: Path) -> ResultFile:
    """A case for each test, however many times it was tried."""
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
    stamps = [suite.get("timestamp") for suite in suites]
    by_jest = root.get("name") == "jest tests" or list(suites[-1].attrib)[:7] == _JEST_SUITE
    tool = "jest" if by_jest else root.get("name", "").removesuffix(" tests")
    holders = (each for each in filter(len, root.iter()) if each.find("testcase") is not None)
    return ResultFile(
        format="junit-xml",
        ran_at=values.earliest(stamps),
        # jest-junit writes UTC, and cuts the zone off.
        clock=UTC_CLOCK if by_jest else values.clock(stamps, suites[-1].get("hostname")),
        cases=[case for suite in holders for case in _cases(suite, tool)],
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
        level = [child for element in filter(len, level) for child in element]
    if level:
        raise BadInput(TOO_DEEP, path)


def _cases(suite: Element, tool: str) -> list[ImportedCase]:
    tests = suite.findall("testcase")
    declared = values.count(suite.get("tests"))
    uncounted = 0 if declared is None else max(len(tests) - declared, 0)
    if tool not in ("jest", "vitest"):  # which write one result a test, and let names repeat
        by_pytest = "pytest" in (tool, suite.get("name"))
        tests = list(_last_attempts(tests, by_pytest=by_pytest, counted_once=uncounted > 0))
    cases = [_case(test) for test in tests]
    if tool == "jest":
        _skip_todos(tests, cases, uncounted)
    if tool == "promptfoo" and (named := _PROMPTFOO_SUITE.fullmatch(suite.get("name", ""))):
        for case in cases:
            case.model, case.prompt = named.groups()
        for test, case in zip(tests, cases, strict=True):
            if case.verdict is CaseStatus.FAILED and (details := test.findtext("failure")):
                case.marks = [promptfoo.junit_mark(redact(details)[:2000])]
                case.verdict = case.marks[0].verdict
    # vitest skips the tests of a group whose hook fails, and reports the group as one failure.
    groups = {group for case in cases if case.skipped for group in _groups_of(case.name)}
    for case in cases:
        if case.verdict is CaseStatus.FAILED and case.name in groups:
            _stands_for_many(case)
    return cases


def _skip_todos(tests: list[Element], cases: list[ImportedCase], count: int) -> None:
    """jest-junit writes a `todo` as a pass that took no time. Only the suite's count shows it."""
    instant = [
        case
        for test, case in zip(tests, cases, strict=True)
        if case.verdict is CaseStatus.PASSED and not values.number(test.get("time"))
    ]
    likeliest_first = sorted(instant, key=lambda case: "todo" in case.name.lower())[::-1]
    for case in likeliest_first[:count]:
        case.marks, case.verdict, case.skipped = [], None, True


def _groups_of(name: str) -> Iterator[str]:
    while name := name.rpartition(" > ")[0]:
        yield name


def _last_attempts(
    tests: list[Element], *, by_pytest: bool, counted_once: bool
) -> Iterator[Element]:
    """pytest writes each failed attempt but the last as if it had passed."""
    attempts: dict[tuple[str | None, ...], list[Element]] = defaultdict(list)
    for test in tests:
        attempts[test.get("classname"), test.get("name"), test.get("file")].append(test)
    for same in attempts.values():
        if len(same) == 1:
            yield same[0]
            continue
        problems = [test for test in same if any(map(_shows_a_problem, test.iter()))]
        if by_pytest or problems == same[-1:]:
            yield from problems or same[-1:]
        else:
            yield from same[-1:] if counted_once else same


def _stands_for_many(case: ImportedCase) -> None:
    case.verdict, case.critical = CaseStatus.ERRORED, True
    for mark in case.marks:
        mark.verdict = CaseStatus.ERRORED


def _case(test: Element) -> ImportedCase:
    case = _outcome(test)
    if test.find("properties") is not None:
        told = {
            each.get("name"): each.get("value") for each in test.iterfind("properties/property")
        }
        case.model = "/".join(filter(None, map(told.get, ("provider", "model")))) or None
    return case


def _outcome(test: Element) -> ImportedCase:
    own, classname = test.get("name") or "(no name)", test.get("classname")
    name = f"{classname}::{own}" if classname else own
    problems = list(_problems(test)) if len(test) else []
    if test.keys() == ["time"]:  # all that pytest leaves of the test in which it was stopped
        problems = [Mark("test", None, CaseStatus.ERRORED, _INTERRUPTED)]
    if problems:
        errored = any(mark.verdict is CaseStatus.ERRORED for mark in problems)
        verdict = CaseStatus.ERRORED if errored else CaseStatus.FAILED
        case = ImportedCase(name=name, marks=problems, verdict=verdict)
        is_a_file = classname in (own, "test") and _SCRIPT.fullmatch(own)
        said = any(text.startswith(_NOTHING_RAN) for text in (name, *(m.reason for m in problems)))
        if said or is_a_file or _NO_TEST.search(own):
            _stands_for_many(case)
        return case
    status = test.get("status", "").lower()
    if status in _NOT_RUN or test.find("skipped") is not None:
        return ImportedCase(name=name, skipped=True)
    verdict = _STATUSES.get(status, CaseStatus.PASSED)
    return ImportedCase(name=name, marks=[Mark("test", None, verdict, status)], verdict=verdict)


def _problems(test: Element) -> Iterator[Mark]:
    for result in test:
        if result.tag in _RESULTS:
            message = (result.get("message") or result.text or "").strip()
            yield Mark("test", None, _RESULTS[result.tag], redact(message)[:2000])


def _broken_outside_its_tests(suite: Element) -> str | None:
    declared = any(values.count(suite.get(key)) for key in ("errors", "failures"))
    own = any(child.tag in _RESULTS for child in suite)
    if own or (declared and not any(map(_shows_a_problem, suite.iter()))):
        return f'the suite "{suite.get("name", "")}" reports an error outside its tests.'
    return None


def _shows_a_problem(element: Element) -> bool:
    return element.tag in _RESULTS or element.get("status", "").lower() in _STATUSES
