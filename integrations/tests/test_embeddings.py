"""The model is a stand-in here. docs/memory.md has the check with a real one."""

import pytest

from assay_integrations import embeddings


@pytest.fixture
def server(start):
    return start(embeddings.routes(lambda text: embeddings.Embedding([len(text), 1.0], len(text.split()))))


def test_each_text_gets_its_vector_in_order_and_the_tokens_are_summed(server):
    reply = server.ok("/v1/embeddings", {"model": "any", "input": ["I sold gold", "why"]})

    assert [(each["index"], each["embedding"]) for each in reply["data"]] == [(0, [11, 1]), (1, [3, 1])]
    assert reply["usage"]["prompt_tokens"] == 4


def test_a_lone_text_is_not_split_into_letters(server):
    assert len(server.ok("/v1/embeddings", {"input": "gold"})["data"]) == 1


@pytest.mark.parametrize("given", [None, [], [1, 2], {"text": "gold"}])
def test_anything_but_text_is_refused(server, given):
    assert server.call("/v1/embeddings", {"input": given})[0] == 400
