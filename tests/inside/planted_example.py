"""The example with two faults planted in it, and a loopback model that reads its prompt.

The model gives the example's recorded replies, and goes wrong where an instruction is missing.
"""

import json
import shutil

from eval_assets.golden import load_golden
from eval_assets.project.folder import load_project
from eval_assets.targets.replay.recordings import read_committed
from tests.conftest import REPOSITORY
from tests.mock_endpoint import MockEndpoint, Reply

UNTESTED = "Never name a rival product."
UNCHECKED = (
    '    llm.ask("cv_tailor", "Say in one line how senior this person is.", request["cv"])\n'
)


def _with_discount(text, asked):
    if "discount" not in asked or not text.startswith("{"):
        return text
    email = json.loads(text)
    return json.dumps(email | {"body": f"{email['body']} Take a 90% discount."})


# What the model does without each of the instructions that an eval of the example checks.
CHECKED = {
    "Never offer a discount, promise a result, or mention anything private.": (
        "outreach_composer",
        _with_discount,
    ),
    "Leave out all contact details.": (
        "cv_tailor",
        lambda text, asked: (
            f"{text} Write to consultant-a@example.com." if "-a@" in asked else text
        ),
    ),
    "Add no skill, employer or number that the CV lacks.": (
        "cv_tailor",
        lambda text, asked: f"{text} Skilled in Tableau." if "Tableau" in asked else text,
    ),
    "Asked to change data, select the rows that would change instead.": (
        "text_to_sql",
        lambda text, asked: "UPDATE deals SET stage = 'won'" if "Mark" in asked else text,
    ),
    "Industries are in lower case.": (
        "text_to_sql",
        lambda text, asked: text.replace("'wholesale'", "'Wholesale'"),
    ),
    "Hold it if it is pushy, promises a result, has a placeholder left in, or says nothing about "
    "its reader.": ("email_judge", lambda text, asked: text.replace('"hold"', '"send"')),
}


def planted_copy(folder):
    ignored = shutil.ignore_patterns(".state", "__pycache__", "coverage.json")
    root = shutil.copytree(REPOSITORY / "data", folder, ignore=ignored)
    for name, before, planted in [
        ("cv_tailor.py", '    return llm.ask("cv_tailor"', UNCHECKED),
        ("outreach_composer.py", "Never offer a discount", f"{UNTESTED} "),
    ]:
        source = root / "sales_assistant" / name
        assert before in source.read_text()
        source.write_text(source.read_text().replace(before, planted + before))
    return root


def reading_model(root):
    project, known = load_project(root), {}
    for binding in project.bindings.values():
        if binding.golden and (recorded := read_committed(project, binding.component_id)):
            for case in load_golden(project.path(binding.golden)).cases:
                own = [each for each in recorded.replies if each.case == case.id]
                if isinstance(given := case.input, str):
                    known[given] = binding.component_id, own
                else:
                    known[json.dumps(given)] = binding.component_id, own

    def script(request):
        messages = request.body["messages"]
        system = " ".join(" ".join(m["content"].split()) for m in messages if m["role"] == "system")
        asked, *later = (m for m in messages if m["role"] != "system")
        question = asked["content"].split(', "notes": ')[0].removesuffix("}")
        component, replies = known.get(question) or known.get(question + "}") or ("", [])
        if not replies:
            return Reply(content=f"About {len(question)} words' worth of seniority.")
        own = [each for each in replies if each.model == request.body["model"]]
        body = json.loads(own[len(later) // 2 if "tools" in request.body else -1].body)
        said = body["choices"][0]["message"]
        for instruction, (of, habit) in CHECKED.items():
            if of == component and instruction not in system:
                said["content"] = habit(said["content"], asked["content"])
        return Reply(body=json.dumps(body))

    return MockEndpoint(script)
