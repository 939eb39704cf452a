"""Two calls keep their prompts in one place, and an eval reaches only `answer`."""

import pytest

from eval_assets.scan.edits import asking_anew

PYTHON = """
from openai import OpenAI
from wording import *
def answer(text, kind):
    return OpenAI().responses.create(instructions={}, input=text)
def apologise(text, kind):
    return OpenAI().responses.create(instructions={}, input=text)
"""
TYPESCRIPT = """
import {{ generateText }} from "ai";
import {{ P, get, a, s }} from "./wording";
function answer(prompt, kind) {{ return generateText({{ system: {}, prompt }}); }}
function apologise(prompt, kind) {{ return generateText({{ system: {}, prompt }}); }}
"""
SENTENCES = {"$A": '"Answer them in one short line."', "$S": '"Say sorry to them in one line."'}
NAMES = {"$A": '"short-model"', "$S": '"sorry-model"'}

FIELDS = "    a: str = $A\n    s: str = Field(default=$S)\n    port: int = 80\n"
SETTINGS = f"class C(BaseSettings):\n{FIELDS}"
METHODS = "    port = 80\n    def a(self): return $A\n    def s(self): return $S\n"
TABLE = "A = $A\nS = $S\nP = {'a': A, 's': S, 'port': 80}\n"
REGISTRY = "class R:\n    def add(self, k, v): self.all[k] = v\nP = R()\n"
IN_PYTHON = [
    ("P['{}']", TABLE),
    ("P.get('{}').strip()", TABLE),
    ("get('{}')", f"{TABLE}def get(key):\n    found = P[key]\n    return found"),
    ("P['p']['{}']", "P = {'p': {'a': $A, 's': $S}, 'port': 80}"),
    ("P[kind]['{}']", "P = {'en': {'a': $A, 's': $S}, 'de': {'a': 'Hallo', 's': 'Leider'}}"),
    ("P[K.{}]", "class K(Enum):\n    a = 1\n    s = 2\nP = {K.a: $A, K.s: $S}"),
    ("P['{}']", "P = {}\nP['a'] = $A\nP['s'] = $S\nP['port'] = 80"),
    ("P.get('{}')", f"{REGISTRY}P.add('a', $A)\nP.add('s', $S)"),
    ("P.{}", "P = SimpleNamespace(a=$A, s=$S, port=80)"),
    ("get(kind, '{}')", f"{TABLE}def get(language, key): return P[key]"),
    ("getattr(C(), '{}')", SETTINGS),
    ("C.model_validate(kind).{}", SETTINGS),
    ("P['{}']", "P = {**BASE, 'a': $A, 's': $S, 'port': 80}"),
    ("P.{}.value", "class P(Enum):\n    a = $A\n    s = $S\n    port = 80"),
    ("P.{}", "class P:\n    A = $A\n    S = $S\n    a = 'Hi. ' + A\n    s = 'Hi. ' + S"),
    ("P.{}", "class B:\n    s = $S\n    port = 80\nclass P(B):\n    a = $A"),
    ("P.{}", f"@dataclass\nclass C:\n{FIELDS}P = C()"),
    (
        "P.{}",
        "class C:\n    def __init__(self):\n        self.a = $A\n        self.s = $S\nP = C()",
    ),
    ("C().{}", SETTINGS),
    ("C.load(kind).{}", f"{SETTINGS}    @classmethod\n    def load(cls, file): return cls(**file)"),
    ("P.llm.{}", f"{SETTINGS}class All:\n    llm: C = Field(default_factory=C)\nP = All()"),
    ("get().{}", f"{SETTINGS}@cache\ndef get(): return C()"),
    ("get(kind).{}", f"{SETTINGS}def get(file):\n    made = C(file)\n    return made"),
    ("get()['{}']", "def get(): return {'a': $A, 's': $S}"),
    ("P.{}()", f"class C:\n{METHODS}P = C()"),
    ("{}()", "A = $A\nS = $S\ndef a(): return A\ndef s(): return S"),
    ("get('{}')", "def get(key):\n    if key == 'a':\n        return $A\n    return $S"),
    ("get('{}')", "def get(k):\n  match k:\n    case 's': return $S\n    case _: return $A"),
]
IN_TYPESCRIPT = [
    ("P.{}", "export const P = { a: $A, s: $S, port: 80 } as const;"),
    ("P['{}']", "export const P = Object.freeze({ a: $A, s: $S, port: 80 });"),
    ("P.p.{}", "export const P = { p: { a: $A, s: $S }, port: 80 };"),
    ("P.{}", "const a = $A, s = $S;\nexport const P = { a, s, port: 80 };"),
    ("{}", "const all = { a: $A, s: $S };\nexport const { a, s } = all;"),
    ("P.{}", "export const P = { ...base, a: $A, s: $S, port: 80 };"),
    ("P[get.K.{}]", "export const P = { [K.a]: $A, [K.s]: $S, port: 80 };"),
    ("P.{}", "export enum P { a = $A, s = $S, port = 80 }"),
    ("P.{}", "export class P { static a = $A; static s = $S; static port = 80; }"),
    ("P.{}", "class B { s = $S; }\nclass C extends B { a = $A; }\nexport const P = new C();"),
    ("P.{}()", "export const P = { a() { return $A; }, s: () => $S, port: 80 };"),
    ("{}()", "const A = $A, S = $S;\nexport const a = () => A, s = () => S;"),
    ("get('{}')", "const all = { a: $A, s: $S };\nexport const get = (key) => all[key];"),
    ("get('{}')", "export function get(k) { if (k === 'a') return $A; else return $S; }"),
    ("get('{}')", "export function get(k) { switch (k) { case 's': return $S; } return $A; }"),
]


def python(wording, tried, untried):
    return {"bot.py": PYTHON.format(tried, untried), "wording.py": wording}


def typescript(wording, tried, untried):
    return {"bot.ts": TYPESCRIPT.format(tried, untried), "wording.ts": wording}


def filled(files, texts=SENTENCES):
    for blank, text in texts.items():
        files = {name: content.replace(blank, text) for name, content in files.items()}
    return files


def untried_edits(scanned, files, old, new):
    before = scanned(files).sites
    after = scanned({name: text.replace(old, new) for name, text in files.items()}).sites
    return asking_anew(before, after, [site.id for site in after if "answer" in site.id])


@pytest.mark.parametrize("texts", [SENTENCES, NAMES], ids=["prompts", "models"])
@pytest.mark.parametrize(
    ("language", "lookup", "wording"),
    [*((python, *way) for way in IN_PYTHON), *((typescript, *way) for way in IN_TYPESCRIPT)],
)
def test_a_tried_site_stands_only_for_what_it_looks_up(scanned, language, lookup, wording, texts):
    files = filled(language(wording, lookup.format("a"), lookup.format("s")), texts)
    assert len(untried_edits(scanned, files, "sorry", "money")) == 1
    assert not untried_edits(scanned, files, "short", "long")
    assert not untried_edits(scanned, files, "80", "81")


@pytest.mark.parametrize(
    ("wording", "tried", "untried", "blocks"),
    [
        (TABLE, "P[kind]", "P['s']", True),
        (TABLE, "P[kind]", "S", True),
        (TABLE, "P['a']", "P[kind]", True),
        (TABLE, "P[kind]", "P[kind]", False),
        (TABLE, "P['s']", "P[kind]", False),
        (TABLE, "dumps(P)", "P['s']", False),
        (f"{TABLE}def get(key): return P[key]", "get('a')", "P[kind]", True),
        (f"{TABLE}def check(key): assert key in P", "check(kind)", "P[kind]", True),
        (f"{TABLE}def kinds(): return list(P)", "kinds()", "P['s']", True),
        (f"{TABLE}def get(): return S if BETA else A", "get()", "S", True),
        (f"{TABLE}def get(k):\n  if k == 'a': return A\n  return S", "get(MODE)", "S", True),
        ("P = Prompt(system='Hi', rules=$S)", "'Hi'", "P.system", True),
        (SETTINGS, "build(C())", "C().s", True),
        (SETTINGS, "C().s", "build(C())", False),
    ],
)
def test_a_site_that_may_use_an_entry_stands_only_for_its_like(
    scanned, wording, tried, untried, blocks
):
    files = filled(python(wording, tried, untried))
    assert bool(untried_edits(scanned, files, "sorry", "money")) is blocks


HELPERS = """
S = $S
LIMIT = 80
def describe(order): return f"Tell them all about the order {order}"
def build(text):
    log.info("building")
    return [S, describe(text[:LIMIT])]
def tool(text): return build(text)
"""


@pytest.mark.parametrize(
    ("untried", "old", "new", "blocks"),
    [
        ("build(text)", "sorry", "money", True),
        ("build(text)", "Tell them all", "Tell them nothing", True),
        ("build(text)", "80", "81", False),
        ("build(text)", "building", "making", False),
        ("build(text)", "describe", "explain", False),
        ("[build]", "sorry", "money", False),
    ],
)
def test_only_wording_counts_behind_a_function_with_none(scanned, untried, old, new, blocks):
    files = filled(python(HELPERS, "'Hi'", untried))
    assert bool(untried_edits(scanned, files, old, new)) is blocks


INJECTED = {
    "bot.py": f"""
from openai import OpenAI
{SETTINGS}
class Bot:
    def __init__(self, settings: C):
        self.settings = settings
    def answer(self, text):
        return OpenAI().responses.create(instructions=self.settings.a, input=text)
    def apologise(self, text):
        return OpenAI().responses.create(instructions=self.settings.s, input=text)
""",
    "bot.ts": """
import { generateText } from "ai";
class C { a() { return $A; } s() { return $S; } }
class Bot {
  constructor(private readonly prompts: C) {}
  answer(prompt) { return generateText({ system: this.prompts.a(), prompt }); }
  apologise(prompt) { return generateText({ system: this.prompts.s(), prompt }); }
}
""",
}


@pytest.mark.parametrize("name", INJECTED)
def test_a_parameters_type_leads_to_its_prompts(scanned, name):
    files = filled({name: INJECTED[name]})
    assert len(untried_edits(scanned, files, "sorry", "money")) == 1
    assert not untried_edits(scanned, files, "short", "long")


def test_a_module_is_followed_through_its_package(scanned):
    bot = PYTHON.format("app.wording.A", "app.wording.S").replace("from wording import *", "")
    files = {"bot.py": f"import app.wording{bot}", "app/__init__.py": "", "app/wording.py": TABLE}
    assert untried_edits(scanned, filled(files), "sorry", "money") == {"apologise:create"}


@pytest.mark.parametrize(
    ("given", "blocks"),
    [
        ("text_format=Reply", True),
        ("output_type=list[Reply]", True),
        ("text=Reply.model_json_schema()", True),
        ("user=isinstance(text, Reply)", False),
    ],
)
def test_the_schema_of_a_reply_is_part_of_the_request(scanned, given, blocks):
    schema = """
class Offer(BaseModel):
    amount: int = Field(description="At most ten dollars.")
class Reply(BaseModel):
    offers: list[Offer]
"""
    files = python(schema, "'Hi'", f"'Ho', {given}")
    assert bool(untried_edits(scanned, files, "ten", "ninety")) is blocks


@pytest.mark.parametrize("setting", ["C().port", "system()", "Defaults.system"])
def test_a_wrapper_stays_one_when_it_fetches_a_setting(scanned, setting):
    wrapper = f"""
BASE = $A
def system(): return BASE
class Defaults: system = BASE
def run(text): return OpenAI().responses.create(input=text, user={setting})
def greet(): return run("Hello")
"""
    sites = scanned(filled({"bot.py": f"from openai import OpenAI\n{SETTINGS}{wrapper}"})).sites
    assert [site.id for site in sites] == ["run:create", "greet:run"]


GETTER = f"{SETTINGS}def get(): return C()"


@pytest.mark.parametrize(
    ("wording", "untried", "old", "new"),
    [
        (TABLE, "S", "\nS =", "\nS: Final[str] ="),
        (SETTINGS, "kind.s", "apologise(text, kind", "apologise(text, kind: C"),
        (
            "class C:\n    s: str = Field(default='big')",
            "C().s",
            "Field(",
            "Field(description='What we tell them.', ",
        ),
        (GETTER, "get().s", "    port", "    host = 'here'\n    port"),
        (GETTER, "get().s", "def get():", "@cache\ndef get() -> C:"),
        ("class Conf: s = 'big'\ndef get(): return Conf(1)", "get()", "Conf", "Settings"),
        ("class C:\n    regret = $S", "C.regret", "regret", "apology"),
        (
            f"{TABLE}def get(key): return P[key]",
            "get('s')",
            "'port'",
            "'new': 'Thank them for what they sent.', 'port'",
        ),
        ("class C:\n  n: int", "'Hi', text_format=C", "  n:", "  def f(self): ...\n  n:"),
        ("WHY = $S\ndef get(key):\n    raise Bad(WHY)", "get(kind)", "sorry", "money"),
    ],
)
def test_what_is_not_sent_may_change(scanned, wording, untried, old, new):
    assert not untried_edits(scanned, filled(python(wording, "'Hi'", untried)), old, new)


@pytest.mark.parametrize(
    ("files", "old", "new"),
    [
        (python("class M:\n    opus = 'claude-opus'", "'Hi'", "M.opus"), "opus", "haiku"),
        (python("class T(Enum):\n    POLITE = 1", "'Hi'", "T.POLITE.name"), "POLITE", "RUDE"),
        (python("top_p = 0", "'Hi'", "'Ho', top_p=top_p"), "top_p", "seed"),
        (python("def brief(t): ...", "'Hi'", "f'Be brief: {brief(text)}'"), "brief", "rude"),
        (
            typescript("export class P { static topP = 0 }", "''", "'', topP: P.topP"),
            "topP",
            "seed",
        ),
        (typescript("export class P { static o3 = `o3` }", "'Hi'", "P.o3"), "o3", "o1"),
    ],
)
def test_a_renaming_that_reaches_the_model_is_an_edit(scanned, files, old, new):
    assert untried_edits(scanned, files, old, new)


@pytest.mark.parametrize(
    ("wording", "untried"),
    [
        ("S = $S\nclass C:\n    s = S\n    def __init__(self): self.S = 1", "C.s"),
        ("class C:\n    s: str = field(factory=lambda: $S)", "C().s"),
        ("class C:\n    s: Annotated[str, After(lambda s: s + $S)] = ''", "C().s"),
        ("class N:\n    kids: list['N'] = Field(description=$S)", "'', text_format=N"),
        ("class N:\n    s: int = Field(description=$S)", "with_structured_output(schema=N)"),
        ("class N:\n    s: int = Field(title=$S)\ndef get(): return N", "'', text_format=get()"),
        ("class Choice:\n    a = 's'\nP = {'a': $A, 's': $S}", "P[Choice.a]"),
        ("class D:\n    def get(self): return $S", "'', text_format=D().get()"),
    ],
)
def test_other_ways_to_a_request(scanned, wording, untried):
    assert untried_edits(scanned, filled(python(wording, "'Hi'", untried)), "sorry", "money")


def test_a_renaming_that_leaves_an_override_behind_is_an_edit(scanned):
    base = """
from openai import OpenAI
class Base:
    def rules(self): return $A
    def apologise(self, text): return OpenAI().responses.create(instructions=self.rules())
"""
    files = filled({"base.py": base, "bot.py": "class Bot(Base):\n    rules = lambda self: $S"})
    assert untried_edits(scanned, files, "rules(", "policy(")


def test_a_site_with_very_many_lookups_does_not_stand_for_the_rest(scanned):
    keys = [f"k{number}" for number in range(120)]
    table = f"P = {{'s': $S, {', '.join(f'{key!r}: 1' for key in keys)}}}"
    files = filled(python(table, f"[{', '.join(f'P[{key!r}]' for key in keys)}]", "P['s']"))
    assert untried_edits(scanned, files, "sorry", "money")


def test_names_that_lead_to_each_other_are_traced_to_an_end(scanned):
    wording = "S = $S\n" + "".join(f"P = Q.next{n} or S\nQ = P.last{n}\n" for n in range(6))
    assert untried_edits(scanned, filled(python(wording, "'Hi'", "P.s")), "sorry", "money")


def test_a_constant_beside_two_agents_is_tried_by_either(scanned):
    agents = """
from agents import Agent
MODEL = "big"
RULES = "Be brief."
answer = Agent(name="a", model=MODEL, instructions=RULES)
OWN = "Never promise."
other = Agent(name="b", model=MODEL, instructions=RULES + OWN)
"""
    assert not untried_edits(scanned, {"bot.py": agents}, "Be brief", "Be kind")
    assert untried_edits(scanned, {"bot.py": agents}, "Never", "Always") == {"other"}
