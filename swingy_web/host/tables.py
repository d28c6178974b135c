"""This metadata has every table of the game, whichever features a command has loaded."""

import swingy_web.accounts.models
import swingy_web.bestiary.models
import swingy_web.bounties.models
import swingy_web.challenges.models
import swingy_web.chat.models
import swingy_web.contests.models
import swingy_web.coop.models
import swingy_web.daily.models
import swingy_web.database.models
import swingy_web.fame.models
import swingy_web.graves.models
import swingy_web.guilds.models
import swingy_web.heroes.models
import swingy_web.inbox.models
import swingy_web.java.models
import swingy_web.logbook.models
import swingy_web.missions.models
import swingy_web.news.models
import swingy_web.reports.models
import swingy_web.warlord.models
import swingy_web.watching.models  # noqa: F401
from swingy_web.extensions import db

metadata = db.metadata
