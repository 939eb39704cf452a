"""Sends a customer's message through the ChatKit server, or through the guardrails alone."""

from datetime import UTC, datetime
from uuid import uuid4

from agents import RunContextWrapper
from airline.agents import triage_agent
from chatkit.types import InferenceOptions, ThreadMetadata, UserMessageItem, UserMessageTextContent
from server import AirlineServer


async def chat(message):
    server, now = AirlineServer(), datetime.now(UTC)
    thread = ThreadMetadata(id=uuid4().hex, created_at=now)
    await server.store.save_thread(thread, {})
    item = UserMessageItem(
        id="message",
        thread_id=thread.id,
        created_at=now,
        content=[UserMessageTextContent(text=message)],
        inference_options=InferenceOptions(),
    )
    async for _ in server.respond(thread, item, {}):
        pass
    return server._state_for_thread(thread.id).input_items


async def allowed(message):
    for guardrail in triage_agent.input_guardrails:
        result = await guardrail.run(triage_agent, message, RunContextWrapper(None))
        if result.output.tripwire_triggered:
            return False
    return True
