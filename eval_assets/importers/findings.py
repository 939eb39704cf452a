"""What an import has to say about single files."""

from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.grades import Status
from eval_assets.core.results import FileResult
from eval_assets.core.verdicts import ALERT, Finding
from eval_assets.telemetry.secrets import redact

UNMATCHED = "unmatched-file"
FAILED_ON_EARLIER_CODE = "some tests that did not pass on earlier code have not run on this"


def unmatched(name: str) -> Finding:
    """No binding asks for this file."""
    return Finding(
        kind=UNMATCHED,
        subject=name,
        status=ALERT,
        message=f"{name} matches no binding, so it was not imported",
        remedy="Give a binding a `results` pattern that matches it.",
    )


def unreadable(name: str, error: CannotEvaluate) -> Finding:
    """This file could not be read, or could not be graded."""
    return Finding(
        kind="unreadable-file",
        subject=name,
        status=Status.ERROR,
        message=f"ERROR {name} could not be imported",
        detail=redact(str(error)),
        remedy="Replace the file, or delete it.",
    )


def replaced(key: str, file: FileResult, by: FileResult) -> Finding:
    """A new file did not pass, and a later one has already taken its place."""
    return _alert(key, file, f"{_outcome(key, file)}, but {by.path} ran after it")


def also_failing(key: str, file: FileResult) -> Finding:
    """A new file did not pass, and the binding shows another that did no better."""
    return _alert(key, file, f"{_outcome(key, file)} as well")


def not_later(key: str, file: FileResult, other: FileResult) -> Finding:
    """A new file passed, but may be the older of the two."""
    message = f"{file.path} passed {key}, but may have run before {other.path or 'its last file'}"
    return _alert(key, file, f"{message}, so it does not count", "Run the eval again.")


def not_rerun(key: str, file: FileResult) -> Finding:
    """The code has changed, and only other tasks have run on it."""
    message = f"{file.path} is for earlier code, so {key} leaves out its task {file.task}"
    return _alert(key, file, message, "Run that task again.")


def left_out(key: str, file: FileResult, tests: int) -> Finding:
    """The new files lack tests that did not pass before, and that no longer block."""
    message = f"{key} has not run {tests:,} of the tests that did not pass on earlier code"
    return _alert(key, file, message, "Unless they were deleted, run the whole suite.")


def awaiting_task(file: FileResult) -> str:
    """Why an eval has no verdict although each task that ran has passed."""
    return (
        f"the task {file.task} has not run since the code changed. Run it again, or delete its "
        "log to retire it."
    )


def awaiting_tests(later: FileResult) -> str:
    """Why a failure stands although a later file is there."""
    return (
        f"{later.path} ran later, but without every test that had not passed. Run the whole suite. "
        "If tests were deleted or renamed, first raise the binding's `tests_version`, which is 1 "
        "unless you set it."
    )


def _outcome(key: str, file: FileResult) -> str:
    result = file.result
    verb = "failed" if result.status is Status.FAILED else "ended in an error for"
    return f"{file.path} {verb} {key} ({result.passed}/{result.total})"


def _alert(key: str, file: FileResult, message: str, remedy: str = "") -> Finding:
    subject = f"{key}:{file.path}"
    return Finding(
        kind="uncounted-file", subject=subject, status=ALERT, message=message, remedy=remedy
    )
