"""A loopback gateway that gives the example's cases the model-written replies in its recordings.

After an edit to one of its prompts, `python -m tests.example_gateway` records them again.
"""

import json
import sys
import time

from eval_assets.golden import load_golden
from eval_assets.project.folder import load_project
from eval_assets.targets.replay.recordings import read_committed
from tests.conftest import REPOSITORY, cli
from tests.mock_endpoint import MockEndpoint, Reply


def gateway_for(root):
    project, replies = load_project(root), {}
    for binding in project.bindings.values():
        if binding.golden and (recorded := read_committed(project, binding.component_id)):
            for case in load_golden(project.path(binding.golden)).cases:
                sent = case.input
                if isinstance(sent, dict):
                    sent = json.dumps(sent | ({"notes": case.context} if case.context else {}))
                replies[sent] = [each for each in recorded.replies if each.case == case.id]

    def script(request):
        _, asked, *later = request.body["messages"]
        own = [each for each in replies[asked["content"]] if each.model == request.body["model"]]
        recording = own[len(later) // 2]
        time.sleep(recording.seconds)
        return Reply(body=recording.body.decode())

    return MockEndpoint(script)


def variables(gateway):
    return {"SALES_GATEWAY_URL": gateway.url, "SALES_GATEWAY_KEY": "key-for-the-mock"}


if __name__ == "__main__":
    with gateway_for(REPOSITORY / "data") as gateway:
        done = cli("record", "--project", REPOSITORY / "data", env=variables(gateway))
    print(done.out)
    sys.exit(done.code)
