import pytest

from eval_assets.core.errors import BadInput
from eval_assets.project.folder import find_project, load_project
from tests.conftest import cli, component

GRAPH = "architecture_graph.yaml"
A_COMPONENT = "  - id: answer\n    kind: generator\n    applicable_dimensions: [safety]\n"
A_BINDING = "bindings:\n  - component_id: answer\n    dimension: safety\n"


def test_projects_with_the_same_text_each_name_their_own_file(tmp_path):
    for name in ("first", "second"):
        (tmp_path / name).mkdir()
        (tmp_path / name / GRAPH).write_text("components:\n" + A_COMPONENT * 2)
        with pytest.raises(BadInput) as refused:
            load_project(tmp_path / name)
        assert (refused.value.path, refused.value.line) == (tmp_path / name / GRAPH, 5)


@pytest.mark.parametrize(
    ("name", "text", "line", "words"),
    [
        (GRAPH, "components: []\n", 1, "no components"),
        (GRAPH, "components:\n" + A_COMPONENT * 2, 5, "is repeated"),
        (GRAPH, "components:\n" + A_COMPONENT.replace("[safety]", "[]"), 4, "at least one"),
        (GRAPH, "components:\n" + A_COMPONENT.replace("generator", "generater"), 3, '"generator"?'),
        (GRAPH, "components:\n" + A_COMPONENT + "    ownr: x\n", 5, 'Did you mean "owner"?'),
        (GRAPH, "components:\n" + A_COMPONENT + "    kind: tool\n", 5, "Keep one"),
        (GRAPH, "components:\n" + A_COMPONENT.replace("]", ""), 4, "brackets"),
        (GRAPH, "components:\n" + A_COMPONENT.replace(" generator", ""), 3, '"kind" has no value'),
        (GRAPH, "components:\n" + A_COMPONENT.replace(": g", ":\xa0g"), 3, "no-break space"),
        (GRAPH, "```yaml\ncomponents:\n" + A_COMPONENT + "```\n", 1, "Markdown fence"),
        (GRAPH, "components:\n\t- id: answer\n", 2, "not tabs"),
        ("bindings.yaml", A_BINDING, 2, "binds nothing"),
        ("bindings.yaml", A_BINDING + "    golden: a.jsonl\n", 4, "binds nothing"),
        ("bindings.yaml", A_BINDING.replace("safety", "saftey"), 3, 'Did you mean "safety"?'),
        ("bindings.yaml", A_BINDING.replace("answer", "gone"), 2, "unknown component"),
        ("bindings.yaml", A_BINDING + "    last_run_at: 2027-01-04\n", 4, "in the future"),
        ("bindings.yaml", A_BINDING + "    last_run_at: 01/02/2026\n", 4, "2026-12-01"),
        ("bindings.yaml", A_BINDING + "    results: r/*\n    bar: 0.5\n", 5, "only raise"),
        ("settings.yaml", "judge:\n  modle: x\n", 2, 'Did you mean "model"?'),
        ("settings.yaml", "bar: 80\n", 1, "less than or equal to 1"),
    ],
)
def test_bad_input_names_the_file_the_line_and_the_fix(make_project, name, text, line, words):
    with pytest.raises(BadInput) as refused:
        load_project(make_project(files={name: text}))
    assert (refused.value.path.name, refused.value.line) == (name, line)
    assert words in refused.value.message


def test_the_command_prints_one_message_and_exits_2(make_project):
    root = make_project(files={"bindings.yaml": A_BINDING.replace("safety", "saftey")})
    done = cli("run", "--json", cwd=root.parent)
    message = 'evals/bindings.yaml:3: unknown dimension "saftey". Did you mean "safety"?'
    assert (done.code, done.err.strip()) == (2, message)
    assert done.json == {"status": "error", "error": message}


def test_agents_may_loop(make_project):
    loop = [component("a", depends_on=["b"]), component("b", depends_on=["a"])]
    assert list(load_project(make_project(loop)).components) == ["a", "b"]


def test_the_project_is_looked_for_in_order(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert find_project() == tmp_path / "evals"
    (tmp_path / "pyproject.toml").write_text('[tool.eval-assets]\nproject = "quality"\n')
    assert find_project() == tmp_path / "quality"
    monkeypatch.setenv("EVAL_ASSETS_PROJECT", "named")
    assert find_project() == tmp_path / "named"
    assert find_project("given") == tmp_path / "given"
