import sqlite3
import subprocess

import pytest

from eval_assets.project.git import Tree
from eval_assets.scan import analysis, dependencies, scan_source
from eval_assets.scan.dependencies import Dependencies

CALL = "import openai\nopenai.responses.create(input='a')\n"
APP = {
    "app/a.py": CALL,
    "app/lib/ask.ts": 'import { generateText } from "ai"; export const ask = () => generateText()',
    "app/b.ts": 'import { ask } from "x/ask"; ask()',
    "app/tsconfig.json": '{"compilerOptions": {"paths": {"x/*": ["lib/*"]}}}',
}


@pytest.fixture
def analysed(monkeypatch, tmp_path_factory):
    """The names of the languages that had to be analysed."""
    monkeypatch.setenv("EVAL_ASSETS_CACHE", str(tmp_path_factory.mktemp("cache")))
    names, analyse = [], analysis.analyse

    def noting(language, *rest):
        names.append(language.name)
        return analyse(language, *rest)

    monkeypatch.setattr(analysis, "analyse", noting)
    return names


def cached(top, **options):
    return scan_source([top], tree=Tree(top), **options)


def test_a_copy_elsewhere_gets_the_same_answer_with_its_own_paths(write, tmp_path, analysed):
    write({f"{side}/{name}": text for name, text in APP.items() for side in ("one", "two")})
    cached(tmp_path / "one/app")
    found = cached(tmp_path / "two/app")
    assert analysed == ["Python", "TypeScript"]
    assert found == scan_source([tmp_path / "two/app"])


@pytest.mark.parametrize(
    ("edit", "again"),
    [
        ({"app/a.py": CALL.replace("'a'", "'b'")}, ["Python"]),
        ({"app/new.py": CALL}, ["Python"]),
        ({"app/tsconfig.json": "{}"}, ["TypeScript"]),
        ({"app/README.md": "Hello."}, []),
    ],
)
def test_whatever_decides_the_answer_is_in_its_key(write, tmp_path, analysed, edit, again):
    write(APP)
    cached(tmp_path / "app")
    write(edit)
    analysed.clear()
    found = cached(tmp_path / "app")
    assert analysed == again
    assert found == scan_source([tmp_path / "app"])


def test_a_name_that_is_not_utf8_is_still_scanned(write, tmp_path, analysed):
    write({"app/caf\udce9.py": CALL})
    assert len(cached(tmp_path / "app").sites) == 1


def test_the_settings_are_in_its_key(write, tmp_path, analysed):
    write({"app/a.py": "import acme\nacme.ask()"})
    assert not cached(tmp_path / "app").sites
    assert cached(tmp_path / "app", extra_calls=["acme.ask"]).sites


def test_a_cache_inside_a_checkout_is_not_used(write, tmp_path, monkeypatch, analysed):
    write(APP)
    monkeypatch.setenv("EVAL_ASSETS_CACHE", str(tmp_path / "app/.cache"))
    assert cached(tmp_path / "app").sites
    assert not (tmp_path / "app/.cache").exists()


@pytest.mark.parametrize("damage", ["entry", "file", "folder"])
def test_a_damaged_cache_only_costs_time(write, tmp_path, monkeypatch, analysed, damage):
    write(APP)
    monkeypatch.setenv("EVAL_ASSETS_CACHE", str(tmp_path / "cache"))
    before, file = cached(tmp_path / "app"), tmp_path / "cache/scan.sqlite"
    if damage == "entry":
        with sqlite3.connect(file) as database:
            database.execute("UPDATE kept SET value = substr(value, 2)")
        database.close()
    elif damage == "file":
        file.write_bytes(b"junk" * 1000)
    else:
        monkeypatch.setenv("EVAL_ASSETS_CACHE", str(tmp_path / "app/a.py/cache"))
    assert cached(tmp_path / "app") == before


def test_typescript_imports_are_followed_for_fingerprints(write, tmp_path, monkeypatch):
    write(
        {
            "tsconfig.json": '{"compilerOptions": {"paths": {"@/*": ["./src/*"]}}}',
            "src/chat.ts": 'import { a } from "@/lib"; import type { T } from "./types";'
            'import text from "./prompt.md?raw"; const late = () => import("./late.js")',
            "src/lib/index.ts": 'export { a } from "./a"; export { b } from "./b"',
            **dict.fromkeys(("src/lib/a.ts", "src/lib/b.ts", "src/types.ts", "src/late.ts"), ""),
            "src/prompt.md": "Be brief.",
        }
    )
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    for _ in ("read", "from the cache"):
        monkeypatch.setattr(dependencies, "_by_key", {})
        found = Dependencies(Tree(tmp_path), [tmp_path]).imported_by([tmp_path / "src/chat.ts"])
        assert {f.name for f in found} == {"chat.ts", "index.ts", "a.ts", "late.ts", "prompt.md"}


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("const a = { 'b': \"it's\" };", "// why\nconst a = {\n  b: 'it\\'s',\n}", True),
        ("f(x => (x + 1))", "f((x) => x + 1);", True),
        ("(a + b) * c", "a + b * c", False),
        ("`a ${b}`", "`a  ${b}`", False),
        ("const [a] = b", "const [, a] = b", False),
        ("f('a // b')", "f('a // c')", False),
        ("f(a)", "f(a, )", True),
        ("function f() { return\n1 }", "function f() { return 1 }", False),
    ],
)
def test_only_layout_leaves_a_typescript_digest_alone(write, tmp_path, one, other, same):
    write({"one.ts": one, "other.ts": other})
    digest = Dependencies(Tree(tmp_path), [tmp_path]).digest
    assert (digest(tmp_path / "one.ts") == digest(tmp_path / "other.ts")) is same
