"""The lines of curl on the API's page work as they are printed."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.rigs.server import Server

PAGE = Path(__file__).parents[2] / "docs" / "api.md"
pytestmark = pytest.mark.skipif(not shutil.which("curl"), reason="curl is not on PATH")


def test_a_reader_signs_up_plays_a_turn_and_greets_the_town(sqlite_url, tmp_path):
    blocks = re.findall(r"```sh\n(.*?)```", PAGE.read_text("utf-8"), re.S)
    lines = [line for block in blocks if "curl" in block for line in block.splitlines()]
    variables, replies = ["export no_proxy=127.0.0.1"], []
    with Server(sqlite_url, tmp_path, workers=1) as server:
        pasted = {"http://127.0.0.1:8000": server.url}
        for line in lines:
            for printed, real in pasted.items():
                line = line.replace(printed, real)
            if not line.startswith("curl"):
                variables.append(line)
                continue
            script = "\n".join([*variables, line])
            replies.append(reply := json.loads(subprocess.check_output(["sh", "-c", script])))
            assert "detail" not in reply, line
            if "token" in reply:
                pasted["TOKEN"] = reply["token"]
            if "commands" in reply:
                pasted["MISSION"] = reply["id"]
    _, hero, begun, played, _, room = replies[:6]
    assert (hero["name"], begun["turn"], played["turn"]) == ("Merlin", 0, 1)
    assert [message["text"] for message in room["messages"]] == ["Hello!"]
