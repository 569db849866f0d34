import subprocess
import sys
from pathlib import Path

import pytest
from conftest import Client

from assay_integrations.agent import Model, routes
from assay_integrations.memory import Notebook
from assay_integrations.serving import HttpError

CHAT = "/v1/chat/completions"


def echo(request):
    """A model that answers with its prompt."""
    return {"choices": [{"message": request.body["messages"][-1]}], "asked": request.body}


@pytest.fixture
def agent(start):
    return start(routes(Notebook(), Model(start({f"POST {CHAT}": echo}).url + "/v1", "small").complete))


def call(action, text, conversation="a", **more):
    metadata = {"conversation": conversation, "action": action, **more}
    return {"model": "agent", "messages": [{"role": "user", "content": text}], "metadata": metadata}


def say(agent, *arguments, **more):
    return agent.ok(CHAT, call(*arguments, **more))["choices"][0]["message"]["content"]


def test_a_question_sees_its_own_sessions_until_the_reset(agent):
    say(agent, "write", "I sold gold", date="2024-03-05")

    assert "[2024-03-05] user: I sold gold" in say(agent, "ask", "What did I sell?")
    assert say(agent, "ask", "What did I sell?", conversation="b") == "What did I sell?"
    say(agent, "reset", "Forget this conversation.")
    assert say(agent, "ask", "What did I sell?") == "What did I sell?"


def test_a_question_leaves_no_trace(agent):
    say(agent, "ask", "Did I sell gold?")

    assert say(agent, "ask", "And gold now?") == "And gold now?"


def test_the_model_gets_the_parameters_and_not_the_conversation(agent):
    body = {**call("ask", "Hi"), "user": "a", "temperature": 0}

    assert agent.ok(CHAT, body)["asked"] == {"model": "small", "messages": body["messages"], "temperature": 0}


def test_an_unknown_action_is_refused(agent):
    assert agent.call(CHAT, call("append", "Hi"))[0] == 400


def test_the_models_error_is_passed_on_without_the_key(start):
    def refuse(_):
        raise HttpError(401, "sk-123 is not valid")

    model = Model(start({f"POST {CHAT}": refuse}).url + "/v1", "small", "sk-123")
    status, reply = start(routes(Notebook(), model.complete)).call(CHAT, call("ask", "Hi"))

    assert status == 401
    assert "[secret] is not valid" in reply["error"]["message"]


def test_the_command_answers_a_call_outside_any_conversation(start):
    options = ["--port", "0", "--model", "small", "--model-url", start({f"POST {CHAT}": echo}).url + "/v1"]
    command = [sys.executable, "-m", "assay_integrations.agent", *options]
    with subprocess.Popen(command, cwd=Path(__file__).parents[1], stdout=subprocess.PIPE, text=True) as process:
        try:
            reply = Client(process.stdout.readline().strip()).ok(CHAT, {"messages": call("", "Hi")["messages"]})
        finally:
            process.terminate()

    assert reply["choices"][0]["message"]["content"] == "Hi"
