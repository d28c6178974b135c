import gzip
import re
from hashlib import sha256

import pytest

from tests.clients import words


def test_static_files_are_named_by_version_and_kept_for_good(visitor):
    pages = visitor.get("/").text + visitor.get(visitor.start()).text
    addresses = set(re.findall(r'"(/static/[^"#]+)', pages))
    assert len(addresses) > 5
    for address in addresses:
        reply = visitor.get(address)
        assert (reply.status_code, "?v=" in address) == (200, True), address
        assert reply.cache_control.immutable and reply.cache_control.max_age >= 365 * 86_400
        assert "Set-Cookie" not in reply.headers
    assert visitor.get("/static/missing.css").cache_control.no_store


def test_a_font_is_named_by_its_content(visitor):
    fonts = re.findall(r'url\("\.\./(fonts/[^"]+)', visitor.get("/static/site/base.css").text)
    assert fonts
    for font in fonts:
        assert font.endswith("?v=" + sha256(visitor.get(f"/static/{font}").data).hexdigest()[:8])


def test_the_sieges_ground_is_named_by_its_content(visitor):
    version = sha256(visitor.get("/static/siege/ground.svg").data).hexdigest()[:8]
    assert f'url("ground.svg?v={version}")' in visitor.get("/static/siege/field.css").text


@pytest.mark.parametrize("address", ["/how-to-play", "/static/site/base.css"])
def test_text_is_compressed_only_for_those_who_ask(visitor, address):
    plain = visitor.get(address, headers={"Accept-Encoding": "gzip;q=0"})
    packed = visitor.get(address, headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(packed.data) == plain.data
    assert packed.content_length == len(packed.data)
    assert "Accept-Encoding" in plain.vary


def test_errors_are_pages_with_a_way_on(visitor):
    visitor.create()
    for reply, status, sentence in [
        (visitor.get("/nowhere"), 404, "nothing at this address"),
        (visitor.get("/missions/abc"), 404, "no such mission"),
        (visitor.post("/credits"), 405, "does not take"),
        (visitor.post("/heroes", {"name": "x" * 200_000}), 413, "larger than 128 KB"),
    ]:
        assert reply.status_code == status
        assert sentence in words(reply)
        assert 'href="/heroes"' in reply.text


@pytest.mark.parametrize(
    "kind", ["multipart/form-data", "multipart/form-data; boundary=x", "application/json"]
)
def test_a_form_that_cannot_be_read_is_refused(visitor, kind):
    assert visitor.client.post("/heroes", data=b"--x\r\n\xff", content_type=kind).status_code == 400


def test_a_host_that_cannot_be_read_is_refused_in_words(visitor):
    reply = visitor.app.test_client(use_cookies=False).get(
        "/", environ_overrides={"HTTP_HOST": "a..b"}
    )
    assert (reply.status_code, "could not be read" in reply.text) == (400, True)


def test_a_fault_of_ours_goes_to_the_log_and_not_to_the_player(visitor, monkeypatch, caplog):
    visitor.create()
    monkeypatch.setattr("swingy_web.heroes.service.roster", lambda _: 1 / 0)
    reply = visitor.get("/heroes")
    assert (reply.status_code, "Something broke" in reply.text) == (500, True)
    assert "ZeroDivisionError" in caplog.text
    assert "ZeroDivisionError" not in reply.text
