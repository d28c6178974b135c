"""What a turn brought about, as facts. They are logged, so they name heroes by seat."""

from swingy_web.game.events import arena, battle, land, party, quest, siege

Event = land.Event | party.Event | battle.Event | arena.Event | quest.Event | siege.Event
