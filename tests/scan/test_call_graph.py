"""How a call travels from module to module."""

import pytest

LLM = """
    import litellm

    def ask(question):
        return litellm.completion(question)

    def count(text):
        return len(text)

    class Writer:
        def draft_reply(self):
            return ask("q")

        def run(self):
            return ask("q")
"""
REACHES = [
    "import llm\nllm.ask(q)",
    "from llm import *\nask(q)",
    "from llm import Writer\nwith Writer() as x: x.run()",
    "from llm import Writer\ndef f(xs: 'list[Writer]'):\n for x in xs: x.run()",
    "from llm import Writer\nclass X(Writer):\n def go(self): self.run()",
    "from llm import Writer\nclass X:\n @property\n def y(self): return Writer()\nX().y.run()",
    "from llm import Writer\nclass X:\n y: object\nX(y=Writer()).y.run()",
    "from llm import Writer\ndef f(**options): options.get('x').run()\nf(x=Writer())",
    "from llm import Writer\ndef f(x): x.run()\nf(**{'x': Writer()})",
    "from llm import Writer\ndef f(x=Depends(Writer)): x.run()",
    "from llm import Writer\ninjector.get(Writer).run()",
    "from llm import Writer\ngetattr(Writer(), f'draft_{kind}')()",
    "from llm import Writer\ndef a(app): app.state.x = Writer()\ndef b(r): r.app.state.x.run()",
    "from llm import ask\nHANDLERS = {'a': ask}\nHANDLERS[name](q)",
    "from llm import ask\nsteps = []\nsteps.append(ask)\n[step(q) for step in steps]",
    "from llm import ask\npool.submit(ask, q)",
    "from llm import ask\nThread(target=ask).start()",
    "from llm import ask\nbutton(on_click=ask)",
    "from llm import ask\nfrom functools import partial\npartial(ask, q)()",
    "from llm import ask\nask.delay(q)",
    "def f(x): x.draft_reply()",
    "def f(writer): writer.run()",
]
DOES_NOT_REACH = [
    "from llm import count\ncount(q)",
    "from llm import Writer, ask\nx = Writer()\n__all__ = ['ask']",
    "from llm import ask, count\nHANDLERS = {'a': ask, 'b': count}\nHANDLERS['b'](q)",
    "from llm import ask\nfrom functools import partial\nx = partial(ask, q)",
    "from llm import ask\nfrom django.urls import path\nurls = [path('a', ask)]",
    "def f(x): x.run()",
    "import csv\nwriter = csv.writer(f)\nwriter.run()",
]


@pytest.mark.parametrize("source", REACHES)
def test_a_call_through_the_project_is_indirect(verdicts, source):
    assert verdicts({"llm.py": LLM, "app.py": source})["app.py"] == "indirect"


@pytest.mark.parametrize("source", DOES_NOT_REACH)
def test_importing_is_not_calling(verdicts, source):
    assert verdicts({"llm.py": LLM, "app.py": source})["app.py"] == "none"


def test_the_chain_names_each_hop_down_to_the_model(scan, tmp_path):
    modules = scan(
        {
            "src/shop/__init__.py": "from .core import Writer",
            "src/shop/core/__init__.py": "from ..llm import *",
            "src/shop/llm.py": LLM,
            "cli/main.py": "import shop\n\ndef main():\n    shop.Writer().run()\ndef f(): ...",
        }
    )
    main = modules["cli/main.py"]
    assert [(hop.path.name, hop.line, hop.name) for hop in main.chain] == [
        ("main.py", 4, "Writer.run"),
        ("llm.py", 15, "ask"),
        ("llm.py", 5, "litellm.completion"),
    ]
    assert main.line == 4
    assert main.calls == [tmp_path / "src/shop/llm.py"]
    assert tmp_path / "src/shop/llm.py" in main.imports
    assert [(f.name, f.line, f.direct) for f in main.functions] == [("main", 3, False)]
    assert [(f.name, f.direct) for f in modules["src/shop/llm.py"].functions] == [
        ("ask", True),
        ("Writer.draft_reply", False),
        ("Writer.run", False),
    ]


def test_a_reexport_counts_as_an_import_of_that_name_alone(scan):
    modules = scan(
        {
            "shop/__init__.py": "from .a import one\nfrom .b import two",
            "shop/a.py": "def one(): ...",
            "shop/b.py": "def two(): ...",
            "tests/test_a.py": "from shop import one",
        }
    )
    assert [path.name for path in modules["tests/test_a.py"].imports] == ["__init__.py", "a.py"]
    assert [name for name, module in modules.items() if module.is_test] == ["tests/test_a.py"]


def test_a_graph_reaches_a_model_where_it_is_run(verdicts):
    build = """
        from langgraph.graph import StateGraph
        from nodes import make_node

        def build(node):
            graph = StateGraph(dict)
            graph.add_node("a", node)
            return graph.compile()

        clever = build(make_node(None))
        plain = StateGraph(dict).add_node("a", lambda state: state).compile()
    """
    assert verdicts(
        {
            "nodes.py": "def make_node(llm):\n def node(state): llm.invoke(state)\n return node",
            "build.py": build,
            "clever.py": "from build import clever\nclever.invoke({})",
            "plain.py": "from build import plain\nplain.invoke({})",
        }
    ) == {"nodes.py": "direct", "build.py": "none", "clever.py": "indirect", "plain.py": "none"}


def test_a_shared_helper_does_not_taint_its_other_users(verdicts):
    helpers = """
        def retry(function, *args): return function(*args)
        def each(function, items): return [function(item) for item in items]
        def make(cls): return cls()
        def logged(function):
            def wrapper(*args, **kwargs): return function(*args, **kwargs)
            return wrapper
    """
    clever = """
        from helpers import *
        from llm import Writer, ask
        @logged
        def f(): retry(ask); each(ask, []); make(Writer).run()
    """
    plain = """
        from helpers import *
        from llm import count
        class Job:
            def run(self): ...
        @logged
        def g(): retry(count); each(count, []); each(lambda x: x, []); make(Job).run()
        g()
    """
    found = verdicts({"llm.py": LLM, "helpers.py": helpers, "a.py": clever, "b.py": plain})
    assert (found["a.py"], found["b.py"], found["helpers.py"]) == ("indirect", "none", "none")


def test_a_base_class_reaches_a_model_only_for_the_subclass_that_does(verdicts):
    classes = """
        class Base:
            def run(self): return self.step()
        class Clever(Base):
            def step(self): return self.llm.invoke("q")
        class Plain(Base):
            def step(self): return 1
    """
    found = verdicts(
        {
            "classes.py": classes,
            "a.py": "from classes import Clever\nClever().run()",
            "b.py": "from classes import Plain\nPlain().run()",
            "c.py": "from classes import Base\ndef f(x: Base): x.run()",
            "d.py": "from classes import Clever\nclass Poet(Clever):\n system_prompt = 'Rhyme.'",
        }
    )
    assert [found[f"{name}.py"] for name in "abcd"] == ["indirect", "none", "indirect", "defines"]


def test_a_model_keeps_its_kind_through_modules_and_parameters(verdicts):
    found = verdicts(
        {
            "make.py": "import ollama\nKINDS = {'a': ollama.Client}\ndef new(k): return KINDS[k]()",
            "use.py": "class X:\n def __init__(s, x): s.x = x\n def go(s): s.x.generate()",
            "main.py": "from make import new\nfrom use import X\nX(new('a')).go()",
        }
    )
    assert found == {"make.py": "none", "use.py": "direct", "main.py": "indirect"}


def test_a_framework_runs_the_methods_of_its_subclass(verdicts):
    worker = "from threading import Thread\nclass Worker(Thread):\n def run(self): llm.invoke(q)"
    found = verdicts(
        {
            "worker.py": worker,
            "a.py": "from worker import Worker\nWorker().start()",
            "b.py": "from worker import Worker\nWorker().join()",
        }
    )
    assert (found["a.py"], found["b.py"]) == ("indirect", "none")


def test_each_application_imports_its_own_modules(verdicts):
    main = "from llm import ask\nask(q)"
    found = verdicts(
        {"a/llm.py": LLM, "a/main.py": main, "b/llm.py": "def ask(q): ...", "b/main.py": main}
    )
    assert (found["a/main.py"], found["b/main.py"]) == ("indirect", "none")


def test_a_module_named_after_a_library_does_not_hide_it(verdicts):
    found = verdicts(
        {
            "app/__init__.py": "",
            "app/ollama.py": "import ollama\nollama.generate()",
            "agents/__init__.py": "",
            "main.py": "from agents import Runner\nRunner.run(x)",
        }
    )
    assert (found["app/ollama.py"], found["main.py"]) == ("direct", "direct")


def test_cycles_end(verdicts):
    loop = """
        import openai
        from b import g, B
        from b import *
        class A(B): ...
        def f(x):
            x = {"k": x, "j": openai}
            node = openai
            while node: node = node.parent or node.child
            return g(x)
    """
    other = "from a import *\nclass B(A): ...\ndef g(x): f(x); llm.invoke(x)"
    assert verdicts({"a.py": loop, "b.py": other}) == {"a.py": "indirect", "b.py": "direct"}
