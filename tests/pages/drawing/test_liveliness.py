"""Motion and sound in Chromium, on the tests' own content."""

import pytest
from playwright.sync_api import expect

from apps.zoo.models import Animal
from apps.zoo.operations.store import editing
from tests.support.browser import run_until
from tests.support.game import place_starters

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]

WATCH = """
    // Seeded dice, so that the animals do the same on every run.
    let seed = 1;
    Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
    window.seen = { moments: [], sparks: 0, notes: 0 };
    document.addEventListener("moment", ({ detail }) => seen.moments.push(detail.name));
    const [animate, start] = [Element.prototype.animate, OscillatorNode.prototype.start];
    Element.prototype.animate = function (...given) {
        seen.sparks += this.matches(".spark");
        return animate.apply(this, given);
    };
    OscillatorNode.prototype.start = function (...given) {
        seen.notes += 1;
        return start.apply(this, given);
    };
"""
# What is wrong with each effect, and with the first two bars of each piece, rendered offline.
SOUND_FAULTS = """async () => {
    const { EFFECTS } = await import("/static/js/sound/effects.js");
    const { PIECES, playBar } = await import("/static/js/sound/music.js");
    const [RATE, SECONDS] = [16000, 12];
    const players = Object.entries(PIECES).map(([name, piece]) => [name, (out, at) =>
        [0, 1].forEach((bar) => playBar(out, at + bar * piece.barSeconds, piece, bar))]);
    const peak = (samples) => samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
    const faults = {};
    for (const [name, play] of [...players, ...Object.entries(EFFECTS)]) {
        const context = new OfflineAudioContext(2, SECONDS * RATE, RATE);
        const [out, both] = [new GainNode(context), new ChannelMergerNode(context)];
        const speaker = new BiquadFilterNode(context, { type: "highpass", frequency: 400 });
        out.connect(both, 0, 0);
        out.connect(speaker).connect(both, 0, 1);
        both.connect(context.destination);
        context.destination.channelInterpretation = "discrete";
        play(out, 0.1);
        const rendered = await context.startRendering();
        const [whole, treble] = [0, 1].map((channel) => rendered.getChannelData(channel));
        const [first, last] = [whole.findIndex(Boolean), whole.findLastIndex(Boolean)];
        faults[name] = Object.entries({
            "cannot be heard on a phone": peak(treble) < 0.05,
            "clips": !(peak(whole) < 1),
            "starts with a click": peak(whole.slice(first, first + 4)) > 0.02,
            "ends with a click": peak(whole.slice(last - 160)) > 0.001,
            "does not end": last === whole.length - 1,
        }).filter(([, found]) => found).map(([fault]) => fault);
    }
    return faults;
}"""


@pytest.fixture
def watch(zoo, owner, open_page, live_server):
    def watch(clock=False, **options):
        page = open_page(viewport={"width": 390, "height": 600}, **options)
        session = {"name": "sessionid", "value": owner.session.session_key}
        page.context.add_cookies([session | {"url": live_server.url}])
        page.add_init_script(WATCH)
        if clock:
            page.clock.install()
        page.goto("/zoo/")
        return page

    place_starters(zoo)
    return watch


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_birth_and_takings_are_acted_out_unless_motion_is_reduced(zoo, watch, motion):
    with editing(zoo.pk) as edit:
        # Skip most of the wait.
        edit.estates[zoo.pk].pairs[0].progress = 0.99
    page = watch(reduced_motion=motion)
    run_until(Animal.objects.filter(baby=True).exists)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    page.wait_for_function("() => ['birth', 'coins'].every((name) => seen.moments.includes(name))")
    assert bool(page.evaluate("seen.sparks")) == (motion != "reduce")
    assert page.evaluate("seen.notes") == 0


def test_animals_turn(watch):
    page = watch(clock=True)
    page.wait_for_selector("canvas")
    sprite = page.locator(".piece.animal use").first
    facings = set()
    for _ in range(200):
        page.clock.fast_forward(1000)
        page.dispatch_event("#scene", "pointermove")
        facings.add(sprite.get_attribute("href"))
        if len(facings) > 1:
            break
    assert len(facings) > 1


def test_sound_plays_once_asked_for_is_remembered_and_is_clean(watch):
    page = watch(reduced_motion="reduce")
    page.locator("#menu summary").click()
    expect(page.locator("#sound :checked")).to_have_count(0)

    page.get_by_label("Music").check()
    page.wait_for_function("() => seen.notes > 0")
    page.goto("/journal/")
    expect(page.get_by_label("Music")).to_be_checked()
    expect(page.get_by_label("Sounds")).not_to_be_checked()

    faults = page.evaluate(SOUND_FAULTS)
    assert {"travel", "city", "fog", "reveal", "refusal"} <= faults.keys()
    assert {name: found for name, found in faults.items() if found} == {}
