"""Which voice a table plays, and when. Recordings are told apart by their lengths."""

import pytest
from playwright.sync_api import expect

from nanchang.app.table.chat import speaker_id
from tests.browser.playing import press_button
from tests.browser.screens import SCREENS, photograph
from tests.browser.staging import NAMES, StagedTable, answer_as_host, snapshot_of
from tests.browser.voicing import EAR, close_voices, open_voices, shipped, switch
from tests.game.positions import deal_with, play
from tests.server.clients import Person
from tests.sounds import record, vowel, wav

HANDS = {0: "5p9m9s", 1: "55p3m7s", 2: "33m1p", 3: "123m456m789p23sEE"}
# A girl sits first, and then two men.
HER_5P = shipped("woman", "5p")
HIS_PUNG, HIS_3M, HIS_1P = (shipped("man", word) for word in ("pung", "3m", "1p"))


class Evening:
    """A staged deal, at which seats 1 to 3 have voices on the real server."""

    def __init__(self, server, page, people):
        self.page, self.people = page, people
        self.deal = deal_with(HANDS, draws="? 1s")
        page.route("**/voices", lambda route: answer_as_host(route, {"seats": [None, *self._voices()]}))
        with page.expect_response("**/api/clips/*"):
            self.table = StagedTable(page, snapshot_of(self.deal))
        # A page makes no sound until it has been touched.
        open_voices(page)
        expect(page.locator(".voice-person")).to_have_count(3)

    def _voices(self):
        voices = (each.http.get("/api/voice").json() for each in self.people)
        return [voice | {"speaker": speaker_id(name)} for voice, name in zip(voices, NAMES[1:], strict=True)]

    def back_to_table(self):
        close_voices(self.page)
        self.page.wait_for_function("() => window.decibelsAt")

    def sound_of(self, step):
        """What is said when that is played: a recording's length, or a shipped clip's checksum."""
        self.page.evaluate("heard = { clips: [], shipped: [], tones: 0 }")
        self.table.send(snapshot_of(play(self.deal, step)))
        self.page.wait_for_function("() => heard.tones && heard.clips.length + heard.shipped.length")
        (said,) = self.page.evaluate("[...heard.clips, ...heard.shipped]")
        return said


@pytest.fixture
def evening(server, visit):
    people = [Person(server) for _ in range(3)]
    for person, words in zip(people, [{"pung": 0.3, "3m": 0.4, "7s": 0.5}, {"pung": 0.6}, {"win": 0.7}], strict=True):
        for word, seconds in words.items():
            record(person, word, wav(vowel(seconds)))
    # The page's clock stands still, so that no clip comes too late on a busy machine.
    script = EAR + "performance.now = () => window.now ?? 0;"
    yield Evening(server, visit(script=script), people)
    for person in people:
        person.close()


def test_each_seat_speaks_with_its_own_voice_or_else_with_one_that_fits_its_face(evening):
    evening.back_to_table()
    steps = ["0 discard 5p", "1 pung 5p", "1 discard 3m", "2 pung 3m", "2 discard 1p"]
    assert [evening.sound_of(step) for step in steps] == [HER_5P, 0.3, 0.4, 0.6, HIS_1P]
    # He has not recorded 自摸, and says 胡.
    assert evening.sound_of("3 win") == 0.7


def test_a_call_waits_for_the_one_before_it(evening):
    evening.back_to_table()
    evening.sound_of("0 discard 5p")
    # By the page's clock the next three come at once, so the last waits for 0.3 and 0.4 seconds of speech.
    evening.page.evaluate("""() => {
        window.now = 5000, window.waits = [];
        const later = setTimeout;
        window.setTimeout = (act, wait) => (waits.push(Math.round(wait)), later(act, wait));
    }""")
    assert [evening.sound_of(step) for step in ("1 pung 5p", "1 discard 3m", "2 pung 3m")] == [0.3, 0.4, 0.6]
    assert 700 in evening.page.evaluate("waits")


def test_both_plays_are_called_when_one_snapshot_brings_two(evening):
    evening.back_to_table()
    evening.sound_of("0 discard 5p")
    evening.table.send(snapshot_of(play(evening.deal, "1 pung 5p, 1 discard 3m")))
    evening.page.wait_for_function("() => heard.clips.length === 2")
    assert sorted(evening.page.evaluate("heard.clips")) == [0.3, 0.4]


def test_one_person_can_be_muted_and_stays_so(evening):
    page = evening.page
    switch(page, NAMES[1], "关")
    for screen in SCREENS.values():
        page.set_viewport_size(screen["viewport"])
        photograph(page, "voice-people")
    press_button(page, f"试听{NAMES[1]}")
    page.wait_for_function("() => heard.clips.join() === '0.3'")
    page.reload()
    open_voices(page)
    expect(page.locator(".voice-person")).to_have_count(3)
    evening.back_to_table()
    steps = ["0 discard 5p", "1 pung 5p", "1 discard 3m", "2 pung 3m"]
    assert [evening.sound_of(step) for step in steps] == [
        HER_5P,
        HIS_PUNG,
        HIS_3M,
        0.6,
    ]


def test_all_voices_can_be_muted_and_then_none_is_fetched(evening):
    switch(evening.page, "播放大家的录音", "关")
    evening.back_to_table()
    asked = []
    evening.page.on("request", lambda request: asked.append(request.url))
    steps = ["0 discard 5p", "1 pung 5p", "1 discard 3m", "2 pung 3m"]
    assert [evening.sound_of(step) for step in steps] == [
        HER_5P,
        HIS_PUNG,
        HIS_3M,
        HIS_PUNG,
    ]
    assert not [url for url in asked if "/clips/" in url]


def test_a_tile_deleted_in_mid_deal_is_said_by_a_shipped_voice(evening):
    evening.back_to_table()
    evening.people[0].http.delete("/api/voice/3m")
    steps = ["0 discard 5p", "1 pung 5p", "1 discard 3m"]
    assert [evening.sound_of(step) for step in steps] == [HER_5P, 0.3, HIS_3M]


def test_a_clip_that_comes_late_is_not_played(evening):
    page, held = evening.page, []
    evening.back_to_table()
    assert [evening.sound_of(step) for step in ("0 discard 5p", "1 pung 5p")] == [HER_5P, 0.3]
    page.route("**/api/clips/*", lambda route: held.append(route))
    with page.expect_request("**/api/clips/*"):
        evening.table.send(snapshot_of(play(evening.deal, "1 discard 3m")))
    page.evaluate("window.now = 2000")
    page.evaluate("() => { window.arrived = new Promise((resolve) => window.ondecoded = resolve); }")
    held[0].continue_()
    page.evaluate("arrived")
    assert evening.sound_of("2 pung 3m") == 0.6
    assert page.evaluate("heard.clips") == [0.6]


def test_a_set_phrase_is_spoken_in_the_seats_voice_and_other_words_are_not(evening):
    evening.back_to_table()
    evening.table.say((2, "打得不好！"), (1, "打得好！"), (3, "谢谢！"))
    evening.page.wait_for_function("() => heard.shipped.length >= 2")
    assert set(evening.page.evaluate("heard.shipped")) == {shipped("man", "打得好！"), shipped("woman", "谢谢！")}
