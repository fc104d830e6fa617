"""Measuring what a page has drawn."""

import base64

from tests.browser.screens import DESKTOP, FOUR_SIZES, photograph

_COVERED = """([covers, things]) => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    return all(things).filter((thing) => all(covers).some((cover) => {
        const [a, b] = [thing, cover].map((each) => each.getBoundingClientRect());
        return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.6
            && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.6;
    })).map((thing) => thing.className);
}"""

# Notes each piece of text with its ink, and then hides the ink, so that a screenshot shows what lies behind it.
_LIFT_THE_INK = """async (root) => {
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), range = document.createRange();
    const exempt = ".unseen, .ornament, .tile, :disabled, defs, .win-moment svg, .home-sunset .brush";
    window.inks = [];
    window.redrawn = false;
    new MutationObserver((_, observer) => (window.redrawn = true, observer.disconnect()))
        .observe(root, { subtree: true, childList: true, characterData: true });
    while (walker.nextNode()) {
        const text = walker.currentNode, parent = text.parentElement, style = getComputedStyle(parent);
        if (!text.data.trim() || parent.closest(exempt)) continue;
        if (!parent.checkVisibility({ visibilityProperty: true })) continue;
        const [red, green, blue, alpha = 1] = (parent.closest("svg") ? style.fill : style.color).match(/[\\d.]+/g);
        let opacity = +alpha;
        for (let each = parent; each; each = each.parentElement) opacity *= getComputedStyle(each).opacity;
        const big = parseFloat(style.fontSize) >= (style.fontWeight >= 700 ? 18.66 : 24);
        range.selectNodeContents(text);
        for (let { left, top, right, bottom, height } of range.getClientRects()) {
            [top, bottom] = [top + height / 4, bottom - height / 4];
            for (let each = parent; each; each = each.parentElement) {
                if (getComputedStyle(each).overflowX === "visible") continue;
                const edge = each.getBoundingClientRect();
                [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
                [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
            }
            if (opacity > 0.3 && right - left > 2 && bottom - top > 2) inks.push({
                words: text.data, ink: [red, green, blue], opacity, least: big ? 3 : 4.5,
                box: [left, top, right - left, bottom - top],
            });
        }
    }
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`* { -webkit-text-fill-color: #0000 !important; -webkit-text-stroke-width: 0 !important;
        text-shadow: none !important; text-decoration: none !important } text { visibility: hidden }`);
    document.adoptedStyleSheets = [sheet];
    return inks.length;
}"""
_TOO_FAINT = """async (png) => {
    document.adoptedStyleSheets = [];
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
    canvas.drawImage(image, 0, 0);
    const linear = (value) => value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4;
    const light = ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
    return inks.flatMap(({ words, ink, opacity, least, box }) => {
        const { data } = canvas.getImageData(...box), ratios = [];
        for (let at = 0; at < data.length; at += 4) {
            const ground = data.slice(at, at + 3);
            const seen = ink.map((value, part) => opacity * value + (1 - opacity) * ground[part]);
            const ratio = light(seen) / light(ground);
            ratios.push(Math.max(ratio, 1 / ratio));
        }
        const ratio = ratios.sort((a, b) => a - b)[Math.floor(ratios.length / 10)];
        return ratio < least ? [`${words}: ${ratio.toFixed(2)}`] : [];
    });
}"""
# A link in a sentence is as tall as its line. A suit's nine tiles share one row, as a hand does on a sideways phone.
_SMALL_CONTROLS = """() => [...document.querySelectorAll("button, a, summary, input")]
    .filter((control) => control.offsetWidth > 1 && !control.matches("p .link, .tile-picker *"))
    .filter((control) => innerHeight > 480 || !control.matches(".calc-tray *"))
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((each) => `${each.offsetWidth} x ${each.offsetHeight}: ${each.ariaLabel ?? each.textContent}`)"""
# A size on the screen is the computed size, times every transform above the text or an SVG's own matrix.
_SMALL_TEXT = """async (least) => {
    const ending = document.getAnimations().filter((each) => each.effect.getComputedTiming().endTime < Infinity);
    await Promise.allSettled(ending.map((animation) => animation.finished));
    const scaleOf = (element) => {
        const { a, b } = element.getScreenCTM?.() ?? new DOMMatrix(getComputedStyle(element).transform);
        return Math.hypot(a, b) * (element.getScreenCTM || !element.parentElement ? 1 : scaleOf(element.parentElement));
    };
    const shown = [...document.body.querySelectorAll("*")]
        .filter((each) => !each.closest(".unseen, defs") && each.checkVisibility({ visibilityProperty: true }));
    return shown.flatMap((element) => [null, "::before", "::after"].flatMap((part) => {
        const { content, fontSize } = getComputedStyle(element, part);
        const own = [...element.childNodes].map((node) => node.nodeType === Node.TEXT_NODE ? node.data : "").join("");
        const words = part ? content.match(/^"(.+)"$/)?.[1] : own.trim() || element.placeholder;
        const size = words && parseFloat(fontSize) * scaleOf(element);
        return words && size < least - 0.01 ? [`${size.toFixed(1)} px: ${words}`] : [];
    }));
}"""
_OUT_OF_SIGHT = """(all) => new Promise((resolve) => {
    const observer = new IntersectionObserver((entries) => {
        observer.disconnect();
        resolve(entries.filter((each) => each.intersectionRatio < 0.99).map((each) => each.target.className));
    });
    all.forEach((each) => observer.observe(each));
    if (!all.length) resolve(["nothing was found"]);
})"""


def boxes(page, selector):
    return page.locator(selector).evaluate_all("all => all.map((each) => each.getBoundingClientRect().toJSON())")


def out_of_sight(page, selector):
    """The classes of those things that are not whole on the screen."""
    return page.locator(selector).evaluate_all(_OUT_OF_SIGHT)


def covered(page, covers, things):
    """The classes of those things that any of the covers overlaps."""
    return page.evaluate(_COVERED, [covers, things])


def scrolls(page, selector):
    """Whether a panel has more in it than it shows."""
    return page.locator(selector).evaluate(
        "(panel) => panel.scrollHeight > panel.clientHeight + 1 || panel.scrollWidth > panel.clientWidth + 1"
    )


def small_text(page):
    """Whatever is written smaller on the screen than large mode allows."""
    return page.evaluate(_SMALL_TEXT, 18)


def too_faint(page, root="body"):
    """Text that misses WCAG AA's contrast on over a tenth of the pixels behind it."""
    for _ in range(5):
        assert page.locator(root).last.evaluate(_LIFT_THE_INK) > 0
        picture = page.screenshot(scale="css", animations="disabled")
        faults = page.evaluate(_TOO_FAINT, base64.b64encode(picture).decode())
        # What arrived between noting the text and taking the picture has moved one against the other.
        if not (faults and page.evaluate("redrawn")):
            break
    return faults


def illegible(page):
    """Faint text and controls under 44 px, in the topmost sheet if one is open."""
    root = "[role=dialog]" if page.get_by_role("dialog").count() else "body"
    return too_faint(page, root) + page.evaluate(_SMALL_CONTROLS)


def illegible_on_paper(page, name, height=1400):
    """For a screen whose text lies on the same ground at every size, so that one picture of it is enough.

    That picture is of an upright phone of this height in Chinese, and of a desktop in English.
    """
    language, faults = page.evaluate("document.documentElement.lang"), []
    pictured = {"width": 390, "height": height} if language == "zh-CN" else DESKTOP["viewport"]
    # The picture's size stands in for the usual one of its width.
    for size in [*(each for each in FOUR_SIZES if each["width"] != pictured["width"]), pictured]:
        page.set_viewport_size(size)
        photograph(page, f"{name}-{language}")
        found = illegible(page) if size is pictured else page.evaluate(_SMALL_CONTROLS)
        faults += [f"{name} at {size['width']}: {fault}" for fault in found]
    return faults
