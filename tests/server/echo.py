"""A small application under the real server, with a short limit: `python -m tests.server.echo`."""

import sys
import threading
from itertools import count

from flask import Flask, request, stream_with_context

from swingy_web.config import Limits
from swingy_web.news import hub
from swingy_web.server import supervisor


def create_app():
    app = Flask(__name__)
    hub.init_app(app, Limits())
    seen, go_on, closed = [], threading.Event(), threading.Event()

    @app.post("/echo")
    def echo():
        seen.append(None)
        return request.get_data()

    @app.get("/seen")
    def requests_seen():
        return str(len(seen))

    @app.get("/who/<name>")
    def who(name):
        return [name, request.remote_addr, request.headers.get("X-Forwarded-For")]

    @app.get("/two-parts")
    @stream_with_context
    def two_parts():
        yield "first\n"
        go_on.wait(60)
        yield request.args["last"]

    @app.get("/go-on")
    def release():
        go_on.set()
        return ""

    @app.get("/endless")
    def endless():
        closed.clear()
        reply = app.response_class(f"{number:100000}\n" for number in count())
        reply.call_on_close(closed.set)
        return reply

    @app.get("/closed")
    def is_closed():
        return str(closed.is_set())

    return app


if __name__ == "__main__":
    port, seconds = map(int, sys.argv[1:])
    listener = supervisor.listen("127.0.0.1", port)
    supervisor.run(create_app, listener, 1, lambda: print("ready", flush=True), seconds)
