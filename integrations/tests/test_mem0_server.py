"""The library is a stand-in here. docs/memory-servers.md has the check with the real one."""

import sys
from unittest.mock import Mock, call

from assay_integrations import mem0_server

SESSION = [{"role": "user", "content": "I sold gold"}]


def test_each_call_reaches_the_library_for_one_user(start):
    found = {"results": [{"memory": "Sold gold"}]}
    library = Mock(**{f"{name}.return_value": found for name in ("add", "search", "delete_all")})
    server = start(mem0_server.routes(library))

    server.ok("/memories", {"user_id": "a", "messages": SESSION, "metadata": {"date": "2024-03-05"}})
    assert server.ok("/search", {"query": "gold", "filters": {"user_id": "a"}, "top_k": 3}) == found
    server.ok("/memories?user_id=a", method="DELETE")
    assert server.call("/memories", method="DELETE")[0] == 400
    assert server.call("/search", {"query": "gold", "filters": {}, "top_k": 3})[0] == 400

    assert library.mock_calls == [
        call.add(SESSION, user_id="a", metadata={"date": "2024-03-05"}, infer=True),
        call.search("gold", filters={"user_id": "a"}, top_k=3),
        call.delete_all(user_id="a"),
    ]


def test_a_failure_in_the_library_is_a_500_since_part_may_be_stored(start):
    server = start(mem0_server.routes(Mock(**{"add.side_effect": ValueError("no model")})))

    status, reply = server.call("/memories", {"user_id": "a", "messages": SESSION})

    assert (status, reply["error"]["message"]) == (500, "ValueError: no model")


def test_telemetry_is_off_by_the_time_that_mem0_is_imported(tmp_path, monkeypatch):
    (tmp_path / "mem0.py").write_text(
        "import os\nswitch = os.environ['MEM0_TELEMETRY']\nclass Memory:\n    from_config = lambda config: switch\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("MEM0_TELEMETRY", "True")

    try:
        assert mem0_server.load({}) == "False"
    finally:
        del sys.modules["mem0"]
