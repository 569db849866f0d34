import pytest

from assay_integrations.memory import Notebook, routes


@pytest.fixture
def memory(start):
    return start(routes(Notebook()))


def write(memory, date, *texts):
    session = [{"role": "user", "content": text} for text in texts]
    memory.ok("/write", {"conversation": "a", "date": date, "messages": session})


def ask(memory, query, count=10, conversation="a"):
    return memory.ok("/ask", {"conversation": conversation, "query": query, "topK": count})["passages"]


def test_recalls_the_best_matches_in_time_order(memory):
    write(memory, "2024-01-02", "I bought gold", "It rains")
    write(memory, "2024-03-04", "I sold my gold coins", "It snows")

    assert ask(memory, "Gold coins?", 2) == [
        "[2024-01-02] user: I bought gold",
        "[2024-03-04] user: I sold my gold coins",
    ]


def test_matches_chinese_without_spaces(memory):
    write(memory, None, "我卖了黄金", "今天下雨")

    assert ask(memory, "黄金还在吗", 1) == ["user: 我卖了黄金"]


def test_a_conversation_is_private_and_ends_with_its_reset(memory):
    write(memory, None, "gold")
    memory.ok("/reset", {"conversation": "b"})

    assert ask(memory, "gold", conversation="b") == []
    assert ask(memory, "gold") == ask(memory, "gold") == ["user: gold"]
    memory.ok("/reset", {"conversation": "a"})
    assert ask(memory, "gold") == []


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("/write", b"{", 400, "JSON object"),
        ("/write", {"conversation": "a", "messages": [{"role": "user", "content": "x"}, {}]}, 400, "role"),
        ("/write", {"conversation": "a", "messages": []}, 400, "messages"),
        ("/ask", {"conversation": "a", "query": "x", "topK": -1}, 400, "topK"),
        ("/memories", {}, 404, "/memories"),
    ],
)
def test_a_refused_call_names_its_cause_and_stores_nothing(memory, path, body, status, cause):
    got, reply = memory.call(path, body)

    assert got == status
    assert cause in reply["error"]["message"]
    assert ask(memory, "x") == []
