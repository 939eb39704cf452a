import sqlite3

import pytest

from eval_assets.core.cases import Case
from eval_assets.core.errors import BadInput
from tests.targets.conftest import ask, outputs

FILES = {
    "llm.py": """
        import dataclasses
        def complete(prompt): return "real"
        async def complete_later(prompt): return "real"
        def make_model(): return Model()
        @dataclasses.dataclass(frozen=True)
        class Model:
            def invoke(self, prompt): return "real"
            @staticmethod
            def static(): return "real"
        model = Model()
        pool = None
        steps = [model]
    """,
    "late.py": "from llm import complete",
}
APP = """
    import asyncio, importlib, sys
    import llm
    from llm import complete

    def swallowing():
        try: return complete("")
        except Exception: return "fallback"

    async def together():
        return await asyncio.gather(llm.complete_later(""), llm.complete_later(""))

    def answer(q): return eval(q)
"""


@pytest.fixture
def target(opened):
    with opened(APP, files=FILES) as target:
        yield target


def test_a_script_starts_afresh_for_each_case_and_reaches_imported_names(target):
    both = "[complete(''), llm.complete('')]"
    stubs = {"llm.complete": {"replies": ["a", {"b": 1}]}}
    assert ask(target, both, both, stubs=stubs) == [["a", {"b": 1}]] * 2
    assert ask(target, both) == [["real", "real"]]


def test_a_case_s_stubs_override_the_binding_s_and_touch_no_other_case(target):
    own = [{"llm.complete": [str(n)]} if n % 2 else None for n in range(20)]
    batch = [Case(id=str(n), input="complete('')", stubs=own[n]) for n in range(20)]
    assert outputs(target.call(batch, None)) == [str(n) if n % 2 else "real" for n in range(20)]
    assert outputs(target.call(batch[:2], None, stubs={"llm.complete": ["x"]})) == ["x", "1"]


@pytest.mark.parametrize(
    ("name", "stub", "use"),
    [
        ("llm.model", {"reply": "a"}, "llm.model.bind_tools([]).invoke('').content"),
        ("llm.model", {"reply": "a"}, "llm.model.ainvoke('')"),
        ("llm.model", {"reply": "a"}, "llm.model.astream('')"),
        ("llm.model", [{"choices": [{"text": "a"}]}], "llm.model.chat.create().choices[0].text"),
        ("llm.model", ["a"], "llm.steps[0].invoke('')"),
        ("llm.model.invoke", ["a"], "llm.model.invoke('')"),
        ("llm.Model.invoke", ["a"], "llm.model.invoke('')"),
        ("llm.Model.static", ["a"], "llm.model.static()"),
        ("llm.Model", ["a"], "llm.Model().invoke('')"),
        ("llm.make_model", {"reply": "a", "factory": True}, "llm.make_model().invoke('')"),
        ("llm.pool", ["a"], "llm.pool.invoke('')"),
    ],
)
def test_a_model_is_replaced_however_it_is_held(target, name, stub, use):
    assert ask(target, use, stubs={name: stub}) == ["a"]
    restored = "[llm.make_model().invoke(''), llm.model.invoke(''), llm.model.static(), llm.pool]"
    assert ask(target, restored) == [["real", "real", "real", None]]


def test_an_async_function_stays_async(target):
    assert ask(target, "together()", stubs={"llm.complete_later": ["a", "b"]}) == [["a", "b"]]


def test_a_script_that_runs_out_is_an_error_even_if_the_application_swallows_it(target):
    [reply] = ask(target, "[swallowing(), swallowing()]", stubs={"llm.complete": ["a"]})
    assert "called again after its 1 scripted replies" in reply


@pytest.mark.parametrize("fault", ["1 / 0", "sys.exit()", "importlib.import_module('late') / 0"])
def test_stubs_are_restored_after_a_failure(target, fault):
    assert ask(target, fault, stubs={"llm.complete": ["a"]})[0].startswith("!")
    assert ask(target, "[complete(''), importlib.import_module('late').complete('')]") == [
        ["real", "real"]
    ]


@pytest.mark.parametrize(
    ("stubs", "cause"),
    [
        ({"complete": ["a"]}, "dotted name"),
        ({"llm.complete": "null"}, "not understood"),
        ({"llm.complete": {"replies": [], "factroy": True}}, 'Did you mean "factory"'),
        ({"llm.complete": {"replies": "a"}}, "a list of replies"),
        ({"llm.complete": ["a"], "llm.compete": ["a"]}, '"llm.compete" names nothing'),
        ({"llm.complete": ["a"], "datetime.date.today": ["a"]}, "cannot be put in place"),
    ],
)
def test_bad_stubs_are_named(target, stubs, cause):
    with pytest.raises(BadInput, match=cause):
        ask(target, "1", stubs=stubs)
    batch = [Case(id="bad", input="1", stubs=stubs), Case(id="good", input="complete('')")]
    bad, good = outputs(target.call(batch, None))
    assert cause in bad and good == "real"


def test_the_null_database_takes_anything_and_keeps_nothing(opened, tmp_path):
    code = """
        from sqlite3 import connect
        def answer(q):
            with connect("leads.db") as connection:
                connection.row_factory = None
                cursor = connection.cursor()
                cursor.execute("create table leads (name)")
                cursor.executemany("insert into leads values (?)", [["a"]])
                connection.commit()
                rows = connection.execute("select * from leads")
                return [rows.fetchone(), rows.fetchall(), list(rows), cursor.rowcount]
    """
    file = tmp_path / "evals" / "leads.db"
    with opened(code) as target:
        assert ask(target, "", stubs={"sqlite3.connect": "null_database"}) == [[None, [], [], 0]]
        assert not file.exists()
        assert ask(target, "") == [[["a"], [], [], 1]]
    assert sqlite3.connect(file).execute("select * from leads").fetchall() == [("a",)]


def test_the_null_database_serves_async_drivers(opened):
    code = """
        pool = None
        async def answer(q):
            async with pool.acquire() as connection, connection.transaction():
                cursor = await connection.execute("insert")
                other = await pool.acquire()
                await other.close()
                return [
                    await cursor.fetchone(),
                    cursor.scalars().first(),
                    await connection.fetch("select"),
                    await connection.fetchval("select"),
                    [row async for row in cursor],
                    1 / q,
                ]
    """
    with opened(code) as target:
        *replies, failed = ask(target, *[1] * 30, 0, stubs={"app.pool": "null_database"})
    assert replies == [[None, None, [], None, [], 1]] * 30
    assert "ZeroDivisionError" in failed


def test_the_null_database_reaches_code_that_already_holds_the_connection(opened):
    code = """
        class Connection:
            stored = []
            def execute(self, row): self.stored.append(row)
        connection = Connection()
        def answer(q, held=connection):
            held.execute(q)
            return Connection.stored
    """
    with opened(code) as target:
        assert ask(target, "a", stubs={"app.connection": "null_database"}) == [[]]
        assert ask(target, "b") == [["b"]]
