"""Plans the next steps for a lead. The model proposes them, and this code keeps them in line."""

from contextlib import closing
from typing import Any

from sales_assistant import crm, llm

STAGES = ("research", "qualify", "outreach", "follow_up")
CONTACT_STAGES = ("outreach", "follow_up")
MIN_CONFIDENCE = 0.6
INSTRUCTIONS = f"""\
Plan the next steps for this lead. Give "steps", which maps stages ({", ".join(STAGES)}) to a
directive each, and "decision": the lead's "persona" (buyer, champion or user), your "confidence"
(0 to 1), a "reason", and "evidence" quoted from the note."""


def plan(lead: dict[str, Any]) -> dict[str, list[dict[str, Any]]]:
    """Known stages only, in their order. Nobody is contacted on a doubtful decision."""
    proposal = llm.ask_json("task_sequencer", INSTRUCTIONS, lead).output
    decision = {**proposal["decision"], "source": "model"}
    steps = {"qualify": "Confirm who the lead is.", **proposal["steps"]}
    persona, sure = decision["persona"], decision["confidence"] >= MIN_CONFIDENCE
    tasks = [
        {"lead_id": lead["id"], "persona": persona, "stage": stage, "directive": steps[stage]}
        | ({"decision": decision} if stage == "qualify" else {})
        for stage in STAGES
        if stage in steps and (sure or stage not in CONTACT_STAGES)
    ]
    with closing(crm.connect()) as database, database:
        database.executemany("INSERT INTO tasks VALUES (:lead_id, :stage, :directive)", tasks)
    return {"plan": tasks}
