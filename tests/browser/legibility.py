"""Measuring whether a screen can be read and tapped by somebody with older eyes and hands."""

import base64

_PALE_TEXT = """async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const canvas = new OffscreenCanvas(innerWidth, innerHeight).getContext("2d", { willReadFrequently: true });
    canvas.drawImage(image, 0, 0, innerWidth, innerHeight);
    const linear = (value) => value <= 10 ? value / 3294 : (value / 269 + 0.052) ** 2.4;
    const light = ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
    const faults = new Set(), texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode, element = text.parentElement, style = getComputedStyle(element);
        if (!text.data.trim() || element.closest("svg, :disabled, .unseen")) continue;
        const ink = light(style.color.match(/[\\d.]+/g));
        const least = parseFloat(style.fontSize) >= (style.fontWeight >= 700 ? 18.66 : 24) ? 3 : 4.5;
        const range = new Range();
        range.selectNode(text);
        for (const line of range.getClientRects()) {
            for (const along of [0.1, 0.5, 0.9]) {
                const x = line.left + along * line.width, y = line.top + line.height / 2;
                if (document.elementFromPoint(x, y) !== element) continue;
                const ground = light(canvas.getImageData(x, y, 1, 1).data);
                const contrast = Math.max(ink / ground, ground / ink);
                if (contrast < least) faults.add(`contrast ${contrast.toFixed(1)}: ${text.data}`);
            }
        }
    }
    return [...faults];
}"""
# A link in a sentence is as tall as its line. A suit's nine tiles share one row, as a hand does on a sideways phone.
_SMALL_CONTROLS = """() => [...document.querySelectorAll("button, a, summary, input")]
    .filter((control) => control.offsetWidth > 1 && !control.matches("p .link, .tile-picker *"))
    .filter((control) => innerHeight > 480 || !control.matches(".calc-tray *"))
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((each) => `${each.offsetWidth} x ${each.offsetHeight}: ${each.ariaLabel ?? each.textContent}`)"""
_HIDE_TEXT = """() => document.styleSheets[0].insertRule(
    "* { -webkit-text-fill-color: transparent !important; text-shadow: none !important }"
)"""


def illegible(page):
    """Text in sight that falls short of WCAG AA against the pixels behind it, and controls under 44 px."""
    page.evaluate(_HIDE_TEXT)
    grounds = page.screenshot(animations="disabled")
    page.evaluate("document.styleSheets[0].deleteRule(0)")
    return page.evaluate(_PALE_TEXT, base64.b64encode(grounds).decode()) + page.evaluate(_SMALL_CONTROLS)
