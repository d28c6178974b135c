"""Co-op, watching and replays, in real browsers."""

from playwright.sync_api import expect
from sqlalchemy import select, update

from swingy_web.accounts.sign_ins import Player
from swingy_web.coop import service as coop
from swingy_web.extensions import db
from tests.quests import seeded
from tests.rigs import tables
from tests.rigs.server import Server


def gather(leader, friend):
    leader.create_hero("Merlin", experience=9000).button("Play with friends").click()
    invitation = (
        "/parties/" + leader.page.get_by_label("Invitation link").input_value().split("/")[-1]
    )
    friend.create_hero("Brienne", experience=9000).go(invitation).button(
        "Join with Brienne"
    ).click()
    expect(leader.page.locator("#members")).to_contain_text("Brienne")
    expect(leader.button("Set out")).to_be_enabled()
    with leader.backstage(), seeded("1"):  # In this process, so that the dice are known.
        own = select(tables.heroes.c.player_id).where(tables.heroes.c.id == leader.hero_id)
        coop.set_out(Player(db.session.execute(own).scalar(), None, 0), invitation.split("/")[-1])
    for player in leader, friend:
        player.page.wait_for_url("**/missions/*")


def order(player, command, *others):
    turn = player.screen.turn
    player.sees_turn(turn)
    player.type(command)
    for each in player, *others:
        each.sees_turn(turn + 1)


def find_a_battle(player):
    """Out of the Village, and then hunting as it goes."""
    for step in range(200):
        view = player.screen.view
        if view.battle:
            return
        ways = [each for each in view.commands if each in ("north", "east", "south", "west")]
        wanted = [each for each in ("no", "answer 3", "fight", "hunt") if each in view.commands]
        order(player, wanted[0] if wanted else ways[step // 3 % len(ways)])
    raise AssertionError("No battle was found")


def test_two_players_on_two_servers_win_a_battle_while_a_third_watches(visit, mariadb, tmp_path):
    database = mariadb.new_url()
    with Server(database, tmp_path, 1) as one, Server(database, tmp_path, 1) as other:
        leader, friend, watcher = visit(on=one), visit(on=other), visit(on=other)
        gather(leader, friend)
        mission = leader.page.url
        leader.page.get_by_role("link", name="Share or replay").click()
        leader.button("Share a link").click()
        watcher.go("/watch/" + leader.page.get_by_label("Anyone with").input_value().split("/")[-1])
        leader.page.goto(mission)

        friend.page.get_by_text("Signal", exact=True).click()
        friend.button("You lead.").click()
        expect(leader.page.locator("#heard")).to_contain_text("Brienne: You lead.")
        find_a_battle(leader)

        # Brienne's player drops out. After 30 seconds of silence, she acts alone.
        friend.page.context.set_offline(True)
        expect(friend.page.locator("#notice")).to_contain_text("The connection is lost")
        leader.page.clock.install()
        while leader.screen.view.waiting_for is None:
            order(leader, "defend")
        expect(leader.page.locator("#waiting")).to_contain_text("Waiting for Brienne")
        with leader.backstage():
            tables.write(update(tables.missions).values(played_at=0))
        leader.page.clock.fast_forward(32_000)
        expect(leader.page.locator("#chronicle")).to_contain_text("Brienne acts alone")

        friend.page.context.set_offline(False)
        friend.button("Take over").click()
        expect(leader.page.locator("#chronicle")).to_contain_text("Brienne is taking orders again")
        while (view := leader.screen.view).battle:
            players = (leader, friend) if view.waiting_for is None else (friend, leader)
            order(players[0], "light", players[1], watcher)

        assert view.status == "playing" and view.tally.beaten > 0
        expect(watcher.page.locator("#chronicle")).to_contain_text("Brienne gains")
        assert watcher.page.locator("button[name=command]:enabled:visible").count() == 0


def test_a_finished_mission_replays_with_play_pause_step_and_a_slider(visit):
    player = (
        visit().start_drawn(". . . . . . .\n. H . V . . .").play("east", "east", "fight", "north")
    )
    player.page.get_by_role("link", name="Replay", exact=True).click()
    player.sees_turn(0)
    player.button("Step").click()
    player.sees_turn(1)
    player.page.get_by_role("slider", name="Turn").fill("2")
    expect(player.page.locator("#encounter")).to_contain_text("Demon")
    player.button("Play").click()
    expect(player.page.locator(".duel")).to_be_visible()
    player.button("Pause").click()
    player.sees_turn(3)
    player.button("Play").click()
    expect(player.page.get_by_role("heading", name="You are free")).to_be_visible()
    assert player.barriers() == []
