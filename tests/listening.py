"""Streams with no server: the test deals the news out itself, so nothing is waited for."""

import json

from swingy_web.database.transactions import transaction
from swingy_web.news import service as news
from swingy_web.server.streams import HELD


def publish(app, *args, **options):
    with app.app_context():
        transaction(news.publish)(*args, **options)


def events_in(text):
    """Each event's name and data."""
    frames = [each.split("\n") for each in text.split("\n\n") if each]
    return [(name[len("event: ") :], json.loads(data[len("data: ") :])) for name, data in frames]


def try_listening(api, *channels):
    """Gives the reply, and the listener if there is one."""
    held, query = [], {"channels": ",".join(channels)}
    reply = api.send("GET", "/live", query_string=query, environ_overrides={HELD: held})
    return reply, next(iter(held), None)


class Ear:
    """One open stream of an `Api`: on all of its player's own channels, or on those named."""

    def __init__(self, api, *channels):
        reply, self.listener = try_listening(api, *channels)
        assert reply.status_code == 200, reply.text
        self.hub, self.ended, self._unread = api.app.extensions["hub"], False, ""
        self._ears = api.app.extensions.setdefault("ears", {})
        self._ears[self.listener] = self
        self.hub.begin(self.listener)
        self.greeting = self.heard()

    def heard(self):
        """The events since the last call, each as its name and its data."""
        dealt = self.hub.deal()
        for listener, ear in self._ears.items():
            ear._unread += b"".join(dealt.frames.get(listener, [])).decode()
            ear.ended |= listener in dealt.ended
        unread, self._unread = self._unread, ""
        return events_in(unread)

    def names(self):
        return [name for name, _ in self.heard()]

    def close(self):
        self.hub.leave(self.listener)
