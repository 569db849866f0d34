import json
import threading
import urllib.error
import urllib.request

import pytest

from assay_integrations.serving import Server


class Client:
    def __init__(self, url):
        self.url = url

    def call(self, path, body=None, method="POST"):
        data = body if body is None or isinstance(body, bytes) else json.dumps(body, ensure_ascii=False).encode()
        try:
            with urllib.request.urlopen(urllib.request.Request(self.url + path, data, method=method)) as response:
                return response.status, json.load(response)
        except urllib.error.HTTPError as error:
            return error.code, json.load(error)

    def ok(self, path, body=None, method="POST"):
        status, reply = self.call(path, body, method)
        assert status == 200, reply
        return reply


@pytest.fixture
def start():
    """Serves routes on a free port of loopback until the test ends."""
    servers = []

    def run(routes):
        server = Server(routes, "127.0.0.1", 0)
        servers.append(server)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        return Client(server.url)

    yield run
    for server in servers:
        server.shutdown()
        server.server_close()
