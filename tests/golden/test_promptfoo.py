import json

import pytest

from eval_assets.core.cases import Case
from eval_assets.core.errors import BadInput
from eval_assets.core.responses import Response
from eval_assets.gates.expectations import Expectations
from eval_assets.golden import load_golden


@pytest.fixture
def load(tmp_path):
    def load(files, **options):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text)
        return load_golden(tmp_path / next(iter(files)), **options)

    return load


def from_cells(load, *cells):
    titles = [f"__expected{number}" for number, _ in enumerate(cells, 1)]
    quoted = ['"' + cell.replace('"', '""') + '"' for cell in cells]
    [case] = load({"a.csv": f"City,{','.join(titles)}\nOslo,{','.join(quoted)}"}).cases
    return case


@pytest.mark.parametrize(
    ("cells", "right", "wrong"),
    [
        (["Paris"], "Paris", "In Paris"),
        (["Note: none"], "Note: none", "none"),
        (["contains: Paris"], "In Paris.", "in paris"),
        (["contains: refund"], "refundable", "re**fund**"),
        (["icontains: 14 days"], "114 DAYS", "14 day"),
        (["not-contains: Sorry"], "sorry", "Sorry"),
        (["not-icontains: policy"], "policies", "POLICYholder"),
        (["not-contains: error"], {"answer": "a"}, {"error": "a"}),
        (['contains: "n":1'], {"n": 1}, {"m": 1}),
        (["Paris"], "Paris", "Paris\n"),
        (["35"], 35, "35.0"),
        (["regex: ^\\d[\\w]$"], "7a", "7a\n"),
        (["regex: ^\\w+$"], "cafe", "caf\u00e9"),
        (["regex: \\bt\\b"], "\u00e9t\u00e9", "at"),
        (["regex: a[^]b.c"], "a\nb c", "a b\rc"),
        (["contains-json"], '[{"a": 1}]', '["a"]'),
        (['contains-json:{"required": ["a"]}'], '[{"a": 1}]', '[{"b": 1}]'),
        (["icontains: {{City}}"], "oslo", "{{City}}"),
        (["icontains: yes, please"], "Yes, please", "yes"),
        (['icontains-all: a, "b, c"'], "a b, c", "a b c"),
        (["contains-any: A, B"], "B", "b"),
        (["icontains-any: a, b", "icontains-any: c, d"], "a d", "a b"),
        (["not-icontains-any: x, y"], "a", "Y"),
        (["not-contains-all: x, y"], "x", "y\nx"),
        (["regex: ^a", "regex: z$", "not-regex: \\d"], "az", "a1z"),
        (["starts-with: a.b"], "a.b c", "aXb"),
        (["not-equals: no"], "no way", "no"),
        (["is-json"], "{}", "{"),
        (['is-json:{"required": ["a"]}', "is-json"], '{"a": 1}', "{}"),
        (["contains-json"], "So: {}", "So"),
    ],
)
def test_an_assertion_means_what_it_did(load, cells, right, wrong):
    case = from_cells(load, *cells)
    assert case.input == {"City": "Oslo"}
    graded = Expectations().grade_all([(case, Response(output)) for output in (right, wrong)])
    assert [outcome.passed for outcome in graded] == [True, False]


@pytest.mark.parametrize(
    ("cell", "name"),
    [
        ("javascript: output.length > 1", "javascript"),
        ("fn: true", "javascript"),
        ("file://check.py", "python"),
        ("similar(0.8): Hello", "similar"),
        ("regex: (?i)yes", "regex in a syntax that JavaScript lacks"),
        ("not-regex: \\Ano", "not-regex in a syntax that JavaScript lacks"),
        ("llm-rubric(0.9): Is kind", "llm-rubric with a threshold"),
        ("not-is-refusal", "not-is-refusal"),
        ("not-llm-rubric: rude", "not-llm-rubric"),
        ("not-contains: {{City | upper}}", "not-contains with a value from a template"),
    ],
)
def test_an_assertion_with_no_counterpart_is_kept_by_name(load, cell, name):
    assert from_cells(load, cell).expect == {"unsupported": [name]}


A, B, KIND = (
    "{type: contains, value: a}",
    "type: contains, value: b",
    "{type: llm-rubric, value: x}",
)


@pytest.mark.parametrize(
    ("test", "refused"),
    [
        (f"threshold: 0.6, assert: [{A}, {{{B}}}]", None),
        (f"threshold: 0.5, assert: [{A}, {{{B}}}]", "the threshold of a test"),
        (f"threshold: 0.6, assert: [{A}, {{{B}, weight: 3}}]", "the threshold of a test"),
        (f"threshold: 2, assert: [{A}]", "the threshold of a test"),
        (f"threshold: 0.9, assert: [{KIND}]", "the threshold of a test"),
        (f"assert: [{{type: assert-set, threshold: 1, assert: [{A}]}}]", None),
        (f"options: {{rubricPrompt: x}}, assert: [{KIND}]", "options.rubricPrompt"),
        (f"assert: [{A}, {{type: javascript, weight: 0}}]", None),
    ],
)
def test_a_threshold_is_refused_unless_it_asks_for_every_assertion(load, test, refused):
    [case] = load({"a.yaml": f"- {{vars: {{q: a}}, {test}}}"}).cases
    assert case.expect.get("unsupported") == (refused and [refused])


def test_a_threshold_in_a_column_counts(load):
    [case] = load({"a.csv": "Q;__EXPECTED;__THRESHOLD;__DESCRIPTION\na;b;0,0;c"}).cases
    assert (case.id, case.expect["unsupported"]) == ("c", ["the threshold of a test"])


def test_data_is_equal_only_with_the_same_types(load):
    [case] = load({"a.yaml": "- assert: [{type: equals, value: {n: 35}}, {type: is-json}]"}).cases
    outputs = '{ "n": 35 }', '{"n": "35"}', '```json\n{"n": 35}\n```'
    graded = Expectations().grade_all([(case, Response(output)) for output in outputs])
    assert [outcome.passed for outcome in graded] == [True, False, False]


CONFIGURATION = """
providers: [echo]
assertionTemplates:
  polite: {type: llm-rubric, value: "Is polite, and brief"}
defaultTest:
  vars: {tone: warm}
  assert: [{type: latency, threshold: 800}]
tests:
  - description: The price
    vars: {question: "file://texts/question.txt", context: It is 19.90}
    providerOutput: "19.90"
    assert:
      - {type: contains, value: 19.90}
      - $ref: "#/assertionTemplates/polite"
      - {type: equals, value: a, transform: output.a}
  - vars: {language: [fr, de]}
    options: {transform: output.trim()}
  - file://more/*.csv
  - more/b.jsonl
"""
FILES = {
    "promptfooconfig.yaml": CONFIGURATION,
    "texts/question.txt": "How much?\n",
    "more/a.csv": "id,colour\n7,red",
    "more/b.jsonl": json.dumps({"vars": {"q": 1}, "assert": [{"type": "is-json"}]}),
}


def test_a_whole_configuration_is_a_golden_set(load, tmp_path):
    fetched = []
    golden = load(FILES, fetch=fetched.extend)
    price, french, german, row, line = golden.cases
    assert price == Case(
        id="The price",
        input={"tone": "warm", "question": "How much?", "context": "It is 19.90"},
        context=["It is 19.90"],
        output="19.90",
        expect={
            "max_latency_ms": 800,
            "matches": [{"pattern": r"19\.9", "as_json": True}],
            "rubrics": ["Is polite, and brief"],
            "unsupported": ["equals with transform"],
        },
    )
    assert [french.input["language"], german.input["language"]] == ["fr", "de"]
    assert french.expect["unsupported"] == ["options.transform"]
    assert row.input == {"tone": "warm", "id": "7", "colour": "red"}
    assert line.expect == {"max_latency_ms": 800, "is_json": True}
    assert golden.lines == [9, 16, 16, 18, 19]
    assert tmp_path / "more/*.csv" in fetched
    assert load(FILES | {"texts/question.txt": "How many?"}).version != golden.version


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.yaml", "- {vars: {}, asserts: []}", 'a.yaml:1: .*Did you mean "assert"'),
        ("a.yaml", "- assert: [{value: a}]", 'needs a "type"'),
        ("a.yaml", "- assert: [{type: not-contains}]", "needs text"),
        ("a.yaml", "tests: file://make.py", "no file of data"),
        ("a.yaml", "tests: file://gone.csv", "gone.csv: cannot be read"),
        ("a.yaml", "tests: a.yaml", "must be an object"),
        ("a.yaml", "assert: []\ntests: []", "belongs in each case"),
        ("a.yaml", "defaultTest: {}\ncases: []", "belongs in each case"),
        ("a.yaml", "scenarios: []\ntests: []", "scenarios have no counterpart"),
        ("a.csv", "q,__expected,_expected2\na,b,c", "would not be checked"),
        ("a.csv", "q,__expected,__expcted2\na,b,c", 'Did you mean "__expected"'),
    ],
)
def test_a_mistake_is_named(load, name, text, message):
    with pytest.raises(BadInput, match=message):
        load({name: text})


@pytest.mark.parametrize("header", ["question,__expected", "input,expected_output"])
def test_a_row_of_totals_is_refused_and_a_case_about_one_is_not(load, header):
    for foot in "Total,", "TOTAL:,7", 'Average,"3,5"':
        with pytest.raises(BadInput, match=r":4: .*row of totals"):
            load({"a.csv": f"{header}\n1+2,3\n2+2,4\n{foot}\n"})
    assert len(load({"a.csv": f"{header}\nsum,3\ntotal,It is 7\n"}).cases) == 2
