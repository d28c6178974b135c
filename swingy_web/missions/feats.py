"""A mission's row lists how far it has come with each bounty, as in `chests:2 vaults:1`.

It counts for every bounty, so a turn need not look up which ones its players have.
"""

from swingy_web.game import bounties
from swingy_web.missions.saved import SavedMission
from swingy_web.missions.saves import Record


def read(stored: str) -> dict[str, int]:
    return {id: int(count) for id, count in (each.split(":") for each in stored.split())}


def after(mission: SavedMission, record: Record) -> str:
    if not (advanced := list(bounties.advanced_by(mission.kind, record.events, record.view))):
        return mission.feats
    counts = read(mission.feats)
    for bounty in advanced:
        counts[bounty.id] = min(bounty.need, counts.get(bounty.id, 0) + 1)
    return " ".join(f"{id}:{count}" for id, count in counts.items())
