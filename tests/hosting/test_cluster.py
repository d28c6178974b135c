"""Swingy runs on three Galera nodes behind HAProxy, with the files in deploy/."""

import sys
from contextlib import closing

import pymysql
import pytest
from sqlalchemy import Engine, event

from benchmarks.faults.audit import audit
from benchmarks.faults.havoc import PATIENCE
from benchmarks.faults.run import Plan, backstage, run
from swingy_web.config import Config
from swingy_web.database.migrate import prepare
from swingy_web.errors import SetupError
from tests.listening import Ear, publish
from tests.rigs import galera
from tests.rigs.galera import ask
from tests.rigs.ports import wait_until
from tests.rows import sql

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not galera.is_installed(), reason="Galera or HAProxy is missing"
)


class Killed(BaseException):
    pass


@pytest.fixture(scope="module")
def cluster():
    with galera.Galera() as started:
        yield started


@pytest.fixture
def database_url(cluster):
    return cluster.new_url()


def test_news_is_heard_once_though_its_ids_step_by_three(app, guest):
    [(player_id,)] = sql(app, "SELECT id FROM swingy_players")
    ear = Ear(guest, f"player:{player_id}")
    for name in "one", "two":
        publish(app, f"player:{player_id}", name)
        assert [ear.names(), ear.names()] == [[name], []]
    *_, (first,), (second,) = sql(app, "SELECT id FROM swingy_bulletins ORDER BY id")
    assert second - first == 3


def test_play_goes_on_when_the_node_in_use_is_killed(cluster, tmp_path):
    url = cluster.new_url()
    journal, _ = run(Plan("short", players=8, kills=0, outages=1), url, tmp_path, cluster)
    assert journal.counts["nodes killed"] == 1
    with backstage(url):
        assert audit(journal) == []


def test_a_migration_is_refused_while_one_has_begun_through_another_node(cluster):
    def kill(statement, **_):
        if "swingy_heroes" in statement and statement.split()[0] == "CREATE":
            raise Killed

    url = cluster.new_url()
    one, other = (Config(url.set(port=node.port)) for node in cluster.nodes[:2])
    event.listen(Engine, "after_cursor_execute", kill, named=True)
    try:
        with pytest.raises(Killed):
            prepare(one)
    finally:
        event.remove(Engine, "after_cursor_execute", kill)
    with pytest.raises(SetupError, match=f"through .*:{one.database.port}. Send all servers"):
        prepare(other)
    assert prepare(one) == prepare(other)
    assert ask(other.database.port, f"SHOW TABLES IN {url.database} LIKE '%migrating'") == []


@pytest.mark.parametrize(
    "setting",
    ["wsrep_desync = {}", "wsrep_provider_options = 'gmcast.isolate={}'"],
    ids=["not synced", "not primary"],
)
def test_a_node_that_answers_but_is_unfit_loses_its_connections(cluster, setting):
    for node in cluster.nodes:
        node.wait_until_synced()
    cluster.in_use()
    link = pymysql.connect(host="127.0.0.1", port=cluster.port, user="root")
    with closing(link.cursor()) as cursor:
        cursor.execute("SELECT @@port")
        (port,) = cursor.fetchone()

    def is_closed():
        try:
            link.ping(reconnect=False)
        except pymysql.OperationalError:
            return True

    ask(port, f"SET GLOBAL {setting.format(1)}")
    try:
        wait_until(is_closed, "HAProxy to close the connection", PATIENCE)
        wait_until(lambda: cluster.in_use().port != port, "another node", PATIENCE)
    finally:
        ask(port, f"SET GLOBAL {setting.format(0)}")
