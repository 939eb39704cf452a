"""Which files are read, and what happens to those that cannot be."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

from eval_assets.core.errors import BadInput
from eval_assets.scan import scan_source
from eval_assets.scan.python import syntax

CALL = "llm.invoke(q)\n"


def test_gitignore_files_apply_from_above_and_below(scan):
    names = ["keep.py", "gen_a.py", "build/a.py", "sub/gen_b.py", "sub/local.py", "local.py"]
    files = {f"app/{name}": "" for name in names}
    files |= {".gitignore": "gen_*.py\n/app/build/\n!\nbad\\\n"}
    files |= {"app/sub/.gitignore": "\ufefflocal.py\r\n!gen_b.py\r\n"}
    assert list(scan(files, root="app")) == ["app/keep.py", "app/local.py", "app/sub/gen_b.py"]


def test_a_gitignore_above_the_checkout_does_not_apply(scan):
    files = {".gitignore": "a.py", "repo/.git/HEAD": "", "repo/a.py": ""}
    assert list(scan(files, root="repo")) == ["repo/a.py"]


def test_an_ignored_root_is_still_read(scan):
    assert list(scan({".gitignore": "*", "out/app/a.py": ""}, root="out/app")) == ["out/app/a.py"]


def test_environments_are_skipped_but_a_marker_cannot_hide_a_package(scan):
    files = {"env/pyvenv.cfg": "", "env/bin/a.py": "", "app/pyvenv.cfg": "", "app/a.py": ""}
    assert list(scan(files | {"node_modules/x/a.py": ""})) == ["app/a.py"]


def test_other_languages_are_counted_once_when_roots_overlap(write, tmp_path):
    write({"web/a.go": "", "web/b.GO": "", "web/c.py": "", "n.ipynb": "", "README.md": ""})
    found = scan_source([tmp_path, tmp_path / "web", tmp_path / "web/c.py"])
    assert found.unread == {".ipynb": 1, ".go": 2}
    assert len(found.modules) == 1


def test_a_missing_root_is_bad_input(tmp_path):
    with pytest.raises(BadInput, match="absent: this source root does not exist"):
        scan_source([tmp_path / "absent"])


@pytest.mark.parametrize(
    "source",
    [
        "def first[T: (int, list[str]),\n  *Ts](x: T): ...\n",
        "class Box[T = int]: ...\ntype Pair[T] = tuple[T, T]\n",
        "x = f\"{d[\"k\"]!r:>{width}} {'\\n'.join(y)} {{ {z = }\" 'tail'  # it's\n",
        'x = f"{\n a # why\n}" f"""{f"{b}"}\n"""\n',
        "x = t'{name}' if'a'in y else rb'\\''\n",
        "try: ...\nexcept A, b.B: ...\n",
    ],
)
def test_newer_syntax_is_read_with_its_line_numbers(scan, source):
    module = scan({"a.py": source + CALL})["a.py"]
    assert (module.calls_model, module.line) == ("direct", source.count("\n") + 1)


def test_a_call_inside_a_newer_f_string_is_found(verdicts):
    assert verdicts({"a.py": 'x = "a" f"Said {llm.invoke("q")}" "b"'}) == {"a.py": "direct"}


@pytest.mark.parametrize("module", [ast, subprocess, syntax])
def test_rewriting_keeps_every_definition_on_its_line(module):
    def lines(source):
        nodes = ast.walk(syntax.parse(source))
        return sorted((n.lineno, n.name) for n in nodes if isinstance(n, ast.FunctionDef))

    source = Path(module.__file__).read_bytes()
    assert lines(source + b"\nlazy import json\n") == lines(source)


@pytest.mark.parametrize(
    "source",
    [
        b"x = 1\ndef f(:\n",
        b"print 'a'",
        b"x = 'open\n'",
        b"x = '\xe9'",
        b"a\0",
        b"x" + b".y" * 2000,
    ],
    ids=["broken", "python 2", "open string", "not UTF-8", "binary", "too deep"],
)
def test_a_file_that_cannot_be_parsed_is_unreadable_and_stops_no_other(scan, source):
    modules = scan({"bad.py": source, "good.py": "import bad\n" + CALL})
    assert modules["bad.py"].calls_model == "unreadable"
    assert modules["bad.py"].error
    assert modules["good.py"].calls_model == "direct"


@pytest.mark.parametrize("start", [b"\xef\xbb\xbf", b"# coding: latin-1\r\nx = '\xe9'\r\n"])
def test_files_are_decoded_as_python_decodes_them(verdicts, start):
    assert verdicts({"a.py": start + CALL.encode()}) == {"a.py": "direct"}


def test_the_scan_runs_no_code_and_loads_nothing_heavy(write, tmp_path):
    write({"a.py": "open('ran', 'w')"})
    script = (
        "import sys, pathlib, eval_assets.scan as s; s.scan_source([pathlib.Path()]);"
        "print({'pandas', 'dagster', 'deepeval', 'ast_grep_py', 'a'} & sys.modules.keys())"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert printed == "set()\n"
    assert not (tmp_path / "ran").exists()


def test_a_test_that_the_application_imports_is_not_a_test(scan):
    modules = scan({"main.py": "import ab_test", "ab_test.py": CALL, "cd_test.py": CALL})
    assert [name for name, module in modules.items() if module.is_test] == ["cd_test.py"]
