"""The database as it really is, read and written behind the game's back."""

from collections import Counter
from contextlib import contextmanager

from sqlalchemy import text

from swingy_web.database.migrate import patient_engine
from swingy_web.database.transactions import transaction
from swingy_web.extensions import db
from swingy_web.game.core.heroes import experience_to_reach
from swingy_web.game.core.kit import Kit
from swingy_web.heroes import ledger
from tests.rigs.tables import PREFIX, metadata


@contextmanager
def connected(app):
    with app.app_context():
        own = db.engine
    with own.begin() as connection:
        yield connection


@contextmanager
def empty_database(url):
    """Made as somebody else would: on MariaDB, in the server's own character set."""
    if url.get_backend_name() == "mysql":
        with _opened(url.set(database="")) as server:
            server.exec_driver_sql(f"CREATE DATABASE {url.database}")
    with _opened(url) as connection:
        yield connection


@contextmanager
def _opened(url):
    patient = patient_engine(url)
    with patient.begin() as connection:
        yield connection
    patient.dispose()


def sql(app, statement, **values):
    with connected(app) as connection:
        result = connection.execute(text(statement), values)
        return result.all() if result.returns_rows else None


def every_row(app):
    """By the table's name without its prefix."""
    with connected(app) as connection:
        return {
            table.name.removeprefix(PREFIX): [
                row._asdict()
                for row in connection.execute(table.select().order_by(*table.primary_key))
            ]
            for table in metadata.sorted_tables
        }


def put_back(app, rows):
    """Makes the database what it was when `every_row` read it."""
    with connected(app) as connection:
        for table in reversed(metadata.sorted_tables):
            connection.execute(table.delete())
        for table in metadata.sorted_tables:
            if kept := rows[table.name.removeprefix(PREFIX)]:
                connection.execute(table.insert(), kept)


def endow(app, hero, level=1, gold=0, worn=(), pack=()):
    """Gives a new hero what they might have earned, through the ledger."""

    @transaction
    def give():
        ledger.add_experience(hero["id"], experience_to_reach(level), "battle")
        kit = Kit(gold, tuple(sorted(worn)), tuple(sorted(pack)))
        ledger.change_kit(hero["id"], kit, "victory")

    with app.app_context():
        give()


def assert_the_ledger_agrees(app, sheet):
    booked = Counter()
    for row in sql(
        app, "SELECT what, amount FROM swingy_ledger WHERE hero_id = :id", id=sheet["id"]
    ):
        booked[row.what] += row.amount
    held = Counter(
        sheet["worn"] + sheet["pack"], gold=sheet["gold"], experience=sheet["experience"]
    )
    assert booked == held


def endowed_sheet(app, visitor, **things):
    """Creates a hero in the pages, endows them, and gives the address of their sheet."""
    sheet = visitor.create()
    endow(app, {"id": int(sheet.rpartition("/")[2])}, **things)
    return sheet
