from swingy_web.host import herald
from tests.clients import PASSWORD, Api


def test_the_servers_name_heads_the_menu_and_the_notice_is_there_and_in_the_town(
    app, piped, quick_hashes
):
    Api(app).sign_up()
    with app.app_context():
        herald.set_name("Class 7b")
        herald.set_notice("Five minutes left")
    first, town = piped("sign in", "Ada", PASSWORD, "town").rsplit("Sign out", 1)
    assert "Class 7b" in first
    assert "The host: Five minutes left" in first and "The host: Five minutes left" in town
