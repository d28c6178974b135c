"""A game in which every feature of the Town has stored something."""

from swingy_web.host import service as host
from swingy_web.missions import packing
from tests.contesting import call
from tests.graveyard import lay_grave
from tests.returning import win
from tests.rows import sql
from tests.together import found_guild, gather, player, set_out, share, stand, try_challenge

LEFT_EMPTY = {"achievements", "dailies", "devices", "erasures", "java_heroes", "news"}


def fill(app):
    """It needs `easy_wins`, and gives Bobbington, who has had a hand in everything."""
    ada, bob, cy = (player(app, name, 4) for name in ("Ada", "Bobbington", "Cy"))
    guild = found_guild(bob, ada, name="Owls 🦉")
    for each in ada, bob:
        each.get("/town")
        share(each, win(each))
        stand(each)
    sql(app, "UPDATE swingy_missions SET played_at = played_at - :s", s=packing.AFTER_THE_END)
    with app.app_context():
        sum(packing.steps())
        host.rename_hero("Bobbington", bob.hero["id"], "Xyzzy")
    bob.play(call(app, guild).begin(bob), "abandon")
    bob.play(try_challenge(bob, "Ada").json, "abandon")
    quest = set_out(bob, ada)
    for room in bob.get("/chat")["rooms"]:
        said = bob.do("POST", f"/chat/{room['id']}", {"text": "Xyzzy 🐉"})
    for each in bob, ada:
        each.play(each.show(quest), "abandon")
    bob.do("POST", f"{gather(bob)}/invitations", {"player": 1})
    for subject in f"messages/{said['id']}", "players/2", f"guilds/{guild['id']}":
        ada.do("POST", f"/{subject}/reports")
    cy.do("PUT", "/players/2/block")
    with app.app_context():
        host.ban("Cy")
    lay_grave(app, bob)
    sql(app, "INSERT INTO swingy_grave_dues (player_id, gold) VALUES (2, 100)")
    sql(app, "INSERT INTO swingy_tales VALUES (2, 'a-tale')")
    app.extensions["hub"].attend()
    return bob
