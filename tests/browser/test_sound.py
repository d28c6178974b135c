from playwright.sync_api import expect

# Counts what the page makes, and notes when a signal really reaches the speakers.
LISTEN = """
window.heard = { contexts: 0, signal: false };
window.AudioContext = class extends AudioContext {
    constructor() { super(); heard.contexts++; }
};
window.DynamicsCompressorNode = class extends DynamicsCompressorNode {
    constructor(context) {
        super(context);
        const ear = this.connect(new AnalyserNode(context, { fftSize: 32768 }));
        const samples = new Float32Array(ear.fftSize);
        setInterval(() => {
            ear.getFloatTimeDomainData(samples);
            heard.signal ||= samples.some((each) => Math.abs(each) > 0.005);
            document.documentElement.dataset.heard = heard.signal;
        }, 30);
    }
};
"""


def listening(visit):
    visitor = visit()
    visitor.page.add_init_script(LISTEN)
    return visitor.start_drawn(". . . . .\n. . . . .\n. . H V .")


def test_music_begins_when_the_player_acts_and_mute_and_volume_are_remembered(visit):
    page = listening(visit).page
    assert page.evaluate("heard.contexts") == 0
    page.get_by_label("Sound").click()
    expect(page.locator("html")).to_have_attribute("data-heard", "true")

    page.get_by_label("Volume").fill("25")
    page.get_by_label("Mute").check()
    page.reload()
    page.get_by_label("Sound").click()
    expect(page.get_by_label("Mute")).to_be_checked()
    expect(page.get_by_label("Volume")).to_have_value("25")
    assert page.evaluate("heard.contexts") == 0


def test_a_fight_is_heard_with_the_music_off(visit):
    visitor = listening(visit)
    page = visitor.page
    page.evaluate('localStorage[\'swingy-sound\'] = \'{"mute":false,"music":false,"volume":99}\'')
    page.reload()
    page.keyboard.press("Shift")
    expect(page.locator("html")).to_have_attribute("data-heard", "false")
    visitor.play("east", "fight")
    expect(page.locator("html")).to_have_attribute("data-heard", "true")
