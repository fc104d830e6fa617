"""Running Python of our own in the bundle that ships."""

from scripts.client_build.deno import bundle

ASK = """(code) => new Promise((resolve, reject) => {
    window.worker ??= new Worker("engine/python.js", { type: "module" });
    worker.onmessage = ({ data }) => "error" in data ? reject(new Error(data.error)) : resolve(data.value);
    worker.onerror = reject;
    worker.postMessage(code);
})"""


def add_worker(site):
    """It starts Python as the game's worker does, from the same list of files."""
    (shipped,) = site.folder.glob("engine/worker-*.js")
    files = shipped.read_bytes().splitlines()[0]
    shipped.with_name("python.js").write_bytes(files + bundle("../tests/browser/python_worker.ts"))
