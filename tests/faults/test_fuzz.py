"""Seeded damage to the project's own files gives a result or a `BadInput`, and nothing else."""

import copy
import errno
import json
import os
import random

import pytest
import yaml

from eval_assets.core.errors import BadInput
from eval_assets.coverage.auditing import audit_with, file_evidence
from eval_assets.coverage.changes import changes_since
from eval_assets.coverage.coverage_file import read_coverage, render_coverage
from eval_assets.evaluation.tiers_file import read_matrix, render_matrix
from eval_assets.golden import load_golden
from eval_assets.project.files import MAX_YAML_BYTES
from eval_assets.project.folder import load_project
from eval_assets.project.yaml_file import read_yaml
from tests.conftest import NOW, binding, component
from tests.faults.running import CASES

ROUNDS = int(os.environ.get("EVAL_ASSETS_FUZZ_ROUNDS", 250))
VALUES = [
    *(None, True, 0, -1, 0.5, 10**30, 10**400, 1e308, float("nan"), float("inf")),
    *("", " ", "\0", "a\0b", "\ud800", "'", "*", "**a", "[", "a/../b", "x" * 5000, "é", "std"),
    *("0001-01-01T00:00:00+14:00", "9999-12-31T23:59:59-14:00", "0001-01-01T00:00:00Z"),
    *(
        "9999-12-31T23:59:59Z",
        "2026-02-30",
        "2026-12-01T00:00:00",
        "99999w",
        "http://[",
        "http://a:b",
    ),
    *([], [[]], [None], ["a", 1], {}, {"a": {}}, {1: 2}, {None: None}),
]
FRAGMENTS = [
    *(b"\0", b"\xff", b"\t", b"\r", b"\n", b'"', b"'", b"[", b"{", b"}", b": ", b"- ", b"? ", b"%"),
    *(b"&a ", b"*a ", b"<<: ", b"---\n", b"!!binary ", b"!!set ", b"!!int ", b"!!timestamp "),
    *(b"!!float ", b"!!map ", b"!!omap ", b"!!python/name:os.name ", b'"\\ud800"', b"[" * 3000),
]
RESULT = {"tier": "std", "status": "passed", "bar": 0.8, "passed": 9, "failed": 1}
RUN = {
    "binding": "answer/correctness",
    "component_id": "answer",
    "dimension": "correctness",
    "ran_at": "2026-12-30T00:00:00Z",
    "evidence": "live",
    "fingerprint": {"cases": "a"},
    "evals": [RESULT, {**RESULT, "tier": "deep", "carried_from": {"ran_at": NOW}}],
    "mutation": {"damages": [{"kind": "empty", "caught": 1, "total": 2}]},
}
DOCUMENTS = {
    "architecture_graph.yaml": {
        "components": [
            component(
                source="app.py:answer",
                watch=["prompts/*.md"],
                depends_on=["search"],
                tiers={"std": "small", "deep": "large"},
                target={"url": "http://127.0.0.1:1/", "timeout": 5, "api_key_env": "KEY"},
            ),
            component("search", target={"command": "search --fast"}),
            component("writer", target={"prompt": "p.md", "parameters": {"temperature": 0}}),
        ]
    },
    "bindings.yaml": {
        "bindings": [
            binding(golden="cases.jsonl", gates=[{"trajectory": {"mode": "exact"}}], every="7d"),
            binding("search", results="results/*", thresholds={"recall": 0.5}, bar=0.9),
            binding("writer", last_run_at="2026-12-20T10:00:00Z"),
            binding("writer", golden="cases.jsonl", metrics=["faithfulness"], stubs={"a:b": [1]}),
        ]
    },
    "settings.yaml": {
        "now": NOW,
        "bar": 0.8,
        "stale_after": "30d",
        "drift_after": "90d",
        "plugins": ["gates"],
        "judge": {"model": "judge", "base_url": "http://127.0.0.1:1/v1", "parameters": {"a": 1}},
        "source": {"roots": ["."]},
        "alerts": {"webhook_env": "HOOK", "expiry_notice": "14d"},
        "feedback": {"sources": [{"name": "replies", "file": "replies.csv"}]},
    },
    "coverage.json": {
        "format": 1,
        "coverage_score": 0.5,
        "cells": {"answer/correctness": "covered"},
        "bindings": {"answer/correctness": {"verdict": "passed", "latest": RUN}},
    },
    "matrix.json": {
        "rows": [
            {"graph": "answer", "std_accuracy": 0.9, "deep_accuracy": 0.7},
            {"graph": "search", "std_accuracy": 0.9, "deep_accuracy": 1, "p_value": 0.5}
            | {"binding": "answer/correctness", "std": RESULT, "fingerprint": {"cases": "a"}},
        ]
    },
}


def spelt(name, document):
    dump = json.dumps if name.endswith("json") else lambda d: yaml.dump(d, Dumper=yaml.SafeDumper)
    return dump(document).encode()


def places(node):
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    for key in keys:
        yield node, key
        yield from places(node[key])


def damaged(name, chance):
    document = copy.deepcopy(DOCUMENTS[name])
    if chance.random() < 0.7:
        node, key = chance.choice(list(places(document)))
        node[key] = chance.choice(VALUES)
        if chance.random() < 0.1:
            del node[key]
        return spelt(name, document)
    text = spelt(name, document)
    at = chance.choice([chance.randrange(len(text)), text.find(b": ", chance.randrange(99)) + 2])
    return text[:at] + chance.choice(FRAGMENTS) + text[at + chance.choice([0, 0, 1, 20, 9999]) :]


def use(root):
    """Load the files, and use what they hold as `audit --write` and `tiers` do."""
    project = load_project(root)
    audit = audit_with(project, file_evidence(project))
    render_coverage(audit.matrix, audit.assessments, project)
    changes_since(read_coverage(root / "coverage.json"), audit.matrix, audit.assessments)
    render_matrix(read_matrix(root / "matrix.json", project))


@pytest.mark.parametrize("name", DOCUMENTS)
def test_damage_gives_a_result_or_names_a_file(make_project, name):
    texts = {name: spelt(name, document).decode() for name, document in DOCUMENTS.items()}
    root = make_project(files={**texts, "cases.jsonl": CASES[:1], "app.py": "", "p.md": ""})
    use(root)
    refused, crashes = 0, {}
    for seed in range(ROUNDS):
        (root / name).write_bytes(damaged(name, random.Random(seed)))
        try:
            use(root)
        except BadInput as error:
            assert error.path, (seed, error)
            refused += 1
        except OSError as error:  # the command prints this as it is
            assert (error.errno, bool(error.filename)) == (errno.ENAMETOOLONG, True)
        except Exception as error:
            crashes.setdefault(repr(error)[:80], seed)
    assert not crashes, str(crashes)
    assert 0 < refused < ROUNDS


def doubling(levels, line):
    return "a0: &a0 {x: 1}\n" + "".join(line.format(n=n + 1, m=n) + "\n" for n in range(levels))


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("[" * 100_000, "nesting limit"),
        (doubling(5000, "a{n}: &a{n} [*a{m}]"), "nesting limit"),
        (doubling(40, "a{n}: &a{n} [*a{m}, *a{m}]"), "alias limit"),
        (doubling(40, "a{n}: &a{n} {{<<: [*a{m}, *a{m}]}}"), "alias limit"),
        (f"a: &a {'x' * 1_000_000}\nb: [{'*a, ' * 10_000}]", "alias limit"),
        ("a: &a [*a]", "refers to nothing"),
    ],
    ids=["deep", "deep by alias", "doubling", "doubling merges", "long text by alias", "a cycle"],
)
def test_yaml_past_a_limit_is_refused_by_name(tmp_path, text, limit):
    (tmp_path / "a.yaml").write_text(text)
    with pytest.raises(BadInput, match=limit):
        read_yaml(tmp_path / "a.yaml")


def test_a_huge_file_and_an_endless_one_are_refused_unread(tmp_path):
    with (tmp_path / "huge.yaml").open("wb") as file:
        file.truncate(MAX_YAML_BYTES + 1)
    with pytest.raises(BadInput, match="file size limit"):
        read_yaml(tmp_path / "huge.yaml")
    (tmp_path / "endless.yaml").symlink_to("/dev/zero")
    with pytest.raises(BadInput, match="a device"):
        read_yaml(tmp_path / "endless.yaml")


@pytest.mark.parametrize("fault", [b"{", b"\xff", b'{"input": "a", "input": "b"}'])
def test_a_fault_far_into_a_large_golden_set_is_named_by_its_line(tmp_path, fault):
    rows = b"".join(b'{"input": "%d %s"}\r\n\r\n' % (n, b"a" * 1000) for n in range(3000))
    (tmp_path / "cases.jsonl").write_bytes(rows)
    assert load_golden(tmp_path / "cases.jsonl").lines == list(range(1, 6000, 2))
    (tmp_path / "cases.jsonl").write_bytes(rows + fault)
    with pytest.raises(BadInput, match=r"cases\.jsonl:6001: "):
        load_golden(tmp_path / "cases.jsonl")


def test_keys_are_text_and_merges_still_merge(tmp_path):
    (tmp_path / "a.yaml").write_text("a: &a {404: 1, true: 2}\nb: {<<: *a, 404: 3}")
    assert read_yaml(tmp_path / "a.yaml").data["b"] == {"404": 3, "true": 2}
