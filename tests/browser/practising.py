"""Answering questions and following the lesson on a page, with the answers worked out here by the same engine."""

from playwright.sync_api import expect

from nanchang.app.practice.drills import drill_question
from nanchang.app.practice.messages.questions import Drill
from tests.browser.playing import press
from tests.browser.sites import wait_until_installed

# Notes each drill that the page asks for, of its worker or of a host.
NOTE_DRILLS = """{
    window.drills = [];
    const { postMessage } = Worker.prototype, ask = window.fetch;
    Worker.prototype.postMessage = function (message) {
        const job = JSON.parse(message.job);
        if (job.name === "next_question") drills.push(job.arguments.body);
        return postMessage.call(this, message);
    };
    window.fetch = (address, options) => {
        if (String(address).endsWith("/practice/questions")) drills.push(JSON.parse(options.body));
        return ask(address, options);
    };
}"""


def offline(browse, site, **options):
    """The static site's home page, in a browser that has installed it and then lost its network."""
    page = browse(site.url, **options)
    wait_until_installed(page)
    page.context.set_offline(True)
    page.reload()
    return page


def held(page, tile):
    return page.locator(f".held:has([data-tile='{tile}'])").last


def discard(page, tile):
    if held(page, tile).get_attribute("aria-pressed") != "true":
        press(held(page, tile))
        expect(held(page, tile)).to_have_attribute("aria-pressed", "true")
    press(held(page, tile))


def act(page, action):
    """As a player takes that action, whether he is asked again or not."""
    verb, _, tiles = str(action).partition(" ")
    expect(page.locator(".your-turn, .calls, .held[aria-pressed=true], .prompt .waits").first).to_be_visible()
    if verb == "discard":
        if page.locator(".call-button .declining").count():
            press(page.locator(".call-button.pass"))
        discard(page, tiles)
        if page.locator(".confirm").count():
            press(page.locator(".confirm"))
        return
    button = page.locator(f".call-button.{verb}")
    for tile in [rank + tiles[-1] for rank in tiles[:-1]] if verb == "chow" and tiles[0].isdigit() else ():
        button = button.filter(has=page.locator(f"[data-tile='{tile}']"))
    press(button.first)


def question_on(page):
    expect(page.locator(".your-turn, .calls, .tile-picker, .tile-choices, .score-choices").first).to_be_visible()
    drill = Drill(**page.evaluate("drills.at(-1)"))
    return drill, drill_question(drill)


def answer(page, question, *, rightly):
    if question.kind == "score":
        at = next(at for at, each in enumerate(question.choices) if (each == question.answer) == rightly)
        press(page.locator(".score-choices button").nth(at))
    elif question.kind == "waits":
        tiles = [wait.win.tile for wait in question.waits]
        if rightly and question.jing_wait:
            return press(page.locator(".page-foot button").first)
        other = page.locator(".tile-picker :enabled .tile").evaluate_all("all => all.map(each => each.dataset.tile)")
        for tile in tiles if rightly else [next((each for each in other if each not in tiles), tiles[0])]:
            press(page.locator(f".tile-picker button:has([data-tile='{tile}'])"))
        press(page.locator(".page-foot .primary"))
    elif question.kind == "safe":
        press(page.locator(f".tile-choices button:has([data-tile='{question.moves[0 if rightly else -1].tiles[0]}'])"))
    else:
        move = question.moves[0 if rightly else -1]
        act(page, "pass" if question.kind == "win" and move.verb != "win" else move.action)
    return None


def follow(page, step):
    """Do what a step of the lesson wants, once its sentence is there."""
    words = step.words.zh if page.evaluate("document.documentElement.lang") == "zh-CN" else step.words.en
    expect(page.locator(".guide [role=status]")).to_have_text(words)
    if step.wants == "find":
        press(held(page, step.answer))
    elif step.wants == "pick":
        press(page.locator(f".lesson-choices button:has([data-tile='{step.answer}'])"))
    elif step.wants == "act":
        act(page, step.answer)
    else:
        press(page.locator(".guide .button"))
