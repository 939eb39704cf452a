import shutil
import sys

import pytest

from eval_assets.core.errors import BadInput
from eval_assets.core.grades import Tier
from eval_assets.targets import CannotStart
from tests.conftest import need
from tests.targets.conftest import TIERS, ask, cases

COMMAND = [sys.executable, "app.py"]
PROGRAM = """
    import json, sys, time
    print("Listening...")
    for line in sys.stdin:
        request = json.loads(line)
        exec(request["input"])
        print(json.dumps({"id": request["id"], "output": "fine"}))
"""


def test_a_node_program(opened):
    need(shutil.which("node"), "Node.js is not installed")
    script = """
        require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
          const { id, input, context, model } = JSON.parse(line);
          const usage = { input_tokens: 3, output_tokens: 4 };
          console.log(JSON.stringify({ id, output: `${model}: ${input}`, context, usage }));
        });
    """
    with opened(files={"app.js": script}, command="node app.js", tiers=TIERS) as target:
        [reply] = target.call(cases("é\u2028\n", context=["c"]), Tier.DEEP)
    assert (reply.response.output, reply.response.context) == ("large: é\u2028\n", ["c"])
    assert reply.response.usage.tokens == 7


def test_stray_lines_are_passed_over(opened):
    noise = [
        "print(line)",
        "print('{broken', '[1]', '\"text\"', '', sep='\\n')",
        "print(json.dumps({'level': 'warn', 'error': 'slow'}))",
        "print(json.dumps({'output': 'no id'}))",
        "print(json.dumps({'id': 'another', 'output': 'x'}))",
        "print(json.dumps({'id': [], 'output': 'x'}))",
        "print('50% {', end='')",
        "sys.stdout.buffer.write(b'\\xff\\r\\n')",
    ]
    with opened(PROGRAM, command=COMMAND, concurrency=1) as target:
        assert ask(target, *noise) == ["fine"] * len(noise)


def test_each_fault_errors_only_its_own_case(opened):
    def replying(fields):
        return f"print(json.dumps({{'id': request['id'], {fields}}}))"

    causes = {
        "sys.exit('out of memory')": "exited with code 1. It last printed: Listening... out of",
        "time.sleep(600)": "time-out",
        replying("'error': 'no such lead'"): "no such lead",
        replying("'output': None"): "no output",
        replying("'output': 'a', 'usage': {'cost_usd': 'free'}"): "cost_usd",
        replying("'output': '\\ud800'"): "half of a Unicode character",
        replying("'output': json.loads('[' * 200 + ']' * 200)"): "nesting limit",
        replying("'retry_after': 9999"): "rate limited",
    }
    with opened(PROGRAM, command=COMMAND, concurrency=1, timeout=1) as target:
        for fault, cause in causes.items():
            faulty, following = ask(target, fault, "")
            assert cause in faulty and following == "fine"


def test_an_endless_line_is_refused_by_name(opened):
    with opened(PROGRAM, command=COMMAND, concurrency=1) as target:
        endless, following = ask(target, "while True: print('x' * 1_000_000, end='')", "")
    assert "limit of 64 MB" in endless and following == "fine"


def test_starting_and_queueing_do_not_count_against_the_time_out(opened):
    slow = PROGRAM.replace('print("Listening...")', "time.sleep(1.1)")
    with opened(slow, command=COMMAND, concurrency=2, timeout=1) as target:
        assert ask(target, *["time.sleep(0.2)"] * 6) == ["fine"] * 6


def test_a_program_may_leave_after_each_reply(opened):
    once = """read -r line; echo "$line" | sed 's/"input"/"output"/'; sleep 0.02"""
    with opened(command=["sh", "-c", once], concurrency=1) as target:
        assert ask(target, "a", "b", "c") == ["a", "b", "c"]


def test_replies_without_ids_are_named_as_the_cause(opened):
    program = """while read -r line; do echo '{"output": "a"}'; done"""
    with opened(command=["sh", "-c", program], concurrency=1, timeout=1) as target:
        assert all('no "id"' in reply for reply in ask(target, *range(200)))


@pytest.mark.parametrize(
    ("command", "cause"),
    [(["./absent"], "cannot run ./absent"), ([sys.executable, "absent.py"], "code 2.*absent.py")],
)
def test_a_command_that_cannot_start_says_why(opened, command, cause):
    with pytest.raises(CannotStart, match=cause), opened(command=command):
        pass


def test_a_command_is_never_called_without_the_stubs_that_were_asked_for(opened):
    stubs = {"app.connect": "null_database"}
    with opened(PROGRAM, command=COMMAND) as target:
        with pytest.raises(BadInput, match="only with a python target"):
            ask(target, "", stubs=stubs)
        assert "only with a python target" in target.call(cases("", stubs=stubs), None)[0].error
