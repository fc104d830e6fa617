"""The phone's way of storing, without Python: a page whose every job adds one to a stored number."""

from functools import cache

from scripts.client_build.deno import bundle

_SCRIPT = """
window.newWriter = async (name) => {
    const { carryOut } = await import(`./turns.js?${name}`);
    /** `thinking` is awaited between the reading and the commit. Gives the number that was stored. */
    return (thinking) => carryOut(async (read) => {
        for (const prefix of ["count/a", "count/b"]) if (!read[prefix]) return { unread: [prefix] };
        const [a, b] = ["count/a", "count/b"].map((key) => Number(read[key][key] ?? 0));
        if (a !== b) throw new Error(`a torn reading: ${a} and ${b}`);
        await thinking?.();
        return { reply: { body: a + 1 }, changes: { "count/a": `${a + 1}`, "count/b": `${a + 1}` } };
    }).then(({ reply }) => reply.body);
};
window.counted = [];
window.keepCounting = async () => {
    const add = await newWriter("steady");
    while (!window.enough) counted.push(await add());
};
"""

# Three writers at once, and one that sleeps through all their work between its reading and its commit.
RACE = """async () => {
    const [sleeper, ...others] = await Promise.all([0, 1, 2, 3].map(newWriter));
    const all = [await sleeper()];
    const race = () => Promise.all(others.map(async (add) => { for (let n = 0; n < 10; n++) all.push(await add()); }));
    let slept;
    const last = await sleeper(() => slept ??= race());
    return [...all.sort((a, b) => a - b), last, document.querySelectorAll("iframe").length];
}"""
RACED = [*range(1, 33), 0]
"""Each number once, and no writer took a rival for a lost connection."""


@cache
def _turns():
    return bundle("core/phone/turns.ts")


def counting_page(site):
    (site.folder / "turns.js").write_bytes(_turns())
    release = "".join(f'<meta name="{name}">' for name in ("served-by", "version", "engine", "voices", "download"))
    (site.folder / "counting.html").write_text(f"<!doctype html>{release}<script>{_SCRIPT}</script>")
    return f"{site.url}counting.html"
