"""A warden stands before each vault. A battle calls them by their titles."""

from typing import NamedTuple


class Warden(NamedTuple):
    """It fights as a villain of this `kind`, and comes no sooner than that kind does."""

    kind: str
    title: str
    greeting: str


# fmt: off
WARDENS = {
    "under-clerk": Warden("demon", "The Infernal Under-Clerk",
        "“Withdrawals,” it says, “are made in person, and so are we.”"),
    "late-treasurer": Warden("ghost", "The Late Treasurer",
        "He was told that he could not take it with him, so he stayed."),
    "night-porter": Warden("superbat", "The Night Porter",
        "It unhooks itself from the lintel, and asks whether you are expected."),
    "old-retainer": Warden("skeleton", "The Old Retainer",
        "He has worked his fingers to the bone for this family, and then the rest."),
    "sleeping-partner": Warden("vampire", "The Sleeping Partner",
        "He takes no part in the business by day. He takes a percentage of you."),
    "dowager": Warden("wolf", "The Dowager Wolf",
        "She wears a nightcap, and would like you to remark on her teeth."),
    "sharp-practice": Warden("porcupine", "The Prickly Alderman",
        "He has several hundred objections, and raises them all."),
    "lord-gander": Warden("goose", "The Lord High Gander",
        "Somebody once said boo to him. The vault is what they left."),
    "head-doorman": Warden("doorman", "The Head Doorman",
        "He looks at the list, and then at your shoes."),
    "receiver": Warden("bailiff", "The Official Receiver",
        "He has already made a note of what your boots will fetch."),
    "widow": Warden("spider", "The Merry Widow",
        "Eleven husbands have left her comfortably off. She looks you up and down."),
    "auditor": Warden("scorpion", "The Auditor",
        "It has only a few small queries, and one more at the end."),
    "founder": Warden("gargoyle", "The Founder's Statue",
        "It was put up by public subscription, and comes down by itself."),
    "other-vault": Warden("mimic", "The Other Vault",
        "There are two vaults here, and one of them is dribbling."),
    "executor": Warden("headsman", "The Executor",
        "He is here about your estate. He is aware that you are still using it."),
    "branch-manager": Warden("treant", "The Branch Manager",
        "It regrets that it cannot help you, and rolls up its bark."),
}
# fmt: on
