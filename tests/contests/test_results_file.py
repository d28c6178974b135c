"""The results open rightly in a spreadsheet, whatever the names."""

import csv
import io

import pytest

from swingy_web.contests import spreadsheet
from swingy_web.schemas.contests import Result
from tests.contesting import call
from tests.hosts import a_host
from tests.together import sqlite_only

PLAIN = ["Zoë", "李明", "Ωμέγα", "مريم", 'Ann "the Axe"', "Lee, Bo", "a;=B;c", "a,=B,c", "O'Hara"]
PLAIN += ["Pupil 7", "Sam2", "dragon_99"]
RISKY = [
    "=1+1", "+A", "-A", "@SUM(A)", "\t=A", "\r=A", "＝A", "＋A", "－A", "＠A", "\u200b=A",
    "007", "1e5", "3/4", "50%", "$5", "(3)", "12:30", "Mar 5", "SEPT2", "１２３", "三月四日",
    "Juni 5", "maj2", "Xii 5", "CHF 5", "kr 5", "lei 5", "Friday 5 May", "R5",
    "#N/A", "'quoted", "TRUE", "false", "Wahr", "VRAI", "ＴＲＵＥ", "ЛОЖЬ", "YANLIŞ",
]  # fmt: skip


def cells(names, written_with=",", read_with=","):
    results = [Result(1, name, False, False, 1, "won", "Free", 5, 9, "") for name in names]
    text = spreadsheet.written(results, [], written_with).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=read_with))[1:]


@pytest.mark.parametrize("separator", ",;")
def test_a_name_is_as_typed_unless_it_could_be_taken_for_more(separator):
    names = [row[0] for row in cells(PLAIN + RISKY, separator, separator)]
    assert names == PLAIN + [f"'{name}" for name in RISKY]


@pytest.mark.parametrize("separators", [",;", ";,"])
def test_the_wrong_separator_makes_no_cell_of_a_part_of_a_name(separators):
    assert {len(row) for row in cells(PLAIN + RISKY, *separators)} == {1}


@sqlite_only
def test_the_download_has_a_safe_name_and_every_result(app, ada, bob, one_lane, let_pass):
    contest = call(app, name='../Zoë\'s "7b"; x=1.exe')
    let_pass(42)
    contest.play(ada, "east"), contest.play(bob, "east east")
    contest.do("end")
    host, address = a_host(app), f"/host{contest.path}/results.csv"
    reply = host.get(address)
    assert reply.headers["Content-Disposition"] == (
        "attachment; filename=results-Zoe-s-7b-x-1-exe.csv; "
        "filename*=UTF-8''results-Zo%C3%AB-s-7b-x-1-exe.csv"
    )
    assert reply.content_type == "text/csv; charset=utf-8"
    assert reply.data.decode().split("\r\n") == [
        '\ufeff"Name","Guest number","Place","Outcome","How far","Score","Seconds"',
        '"Brienne",2,1,"Out of time","66%",0,42',
        '"Ada","",2,"Out of time","33%",0,42',
        "",
    ]
    assert host.get(f"{address}?separator=semicolon").data == reply.data.replace(b",", b";")
    assert host.get(f"{address}?separator=x").status_code == 422


@sqlite_only
def test_a_guilds_members_who_did_not_play_come_last(app, guild, ada, one_lane):
    contest = call(app, guild)
    contest.play(ada, "east")
    lines = a_host(app).get(f"/host{contest.do('end').path}/results.csv").text.splitlines()
    assert lines[1:] == [
        '"Ada","",1,"Out of time","33%",0,0',
        '"Brienne",3,"","Did not play","","",""',
    ]
