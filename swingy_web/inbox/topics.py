"""A topic says how one sort of notice is told. The feature that posts it registers it."""

from typing import NamedTuple


class Topic(NamedTuple):
    id: str
    """It is stored with each notice, and has at most 16 characters."""
    icon: str
    sentence: str
    """It may hold {who} for the other player, {amount} and {detail}."""
    action: str = ""
    """This labels a link to the `endpoint`."""
    endpoint: str = ""
    argument: str = ""
    """The endpoint gets the notice's `about` under this name."""


TOPICS: dict[str, Topic] = {}


def register(topic: Topic) -> Topic:
    if TOPICS.setdefault(topic.id, topic) is not topic:
        raise ValueError(f"There is a topic {topic.id} already.")
    return topic
