// For the build, under Deno: `compile.ts ARCHIVE OPTIMIZE STANDARD` turns every .py in a zip archive into .pyc.
/// <reference lib="deno.ns" />
import { loadPyodide } from "pyodide";

const [archive, optimize, stdLibURL] = Deno.args;
// Columns serve only to underline a traceback's source, which does not ship. Its line numbers stay.
const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.writeFile("source.zip", await Deno.readFile(archive));
pyodide.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile
from zipfile import ZipFile, ZipInfo

with ZipFile("source.zip") as source, ZipFile("compiled.zip", "w") as compiled:
    for name in source.namelist():
        content = source.read(name)
        if name.endswith(".py"):
            Path("module.py").write_bytes(content)
            compile("module.py", "module.pyc", name, True, ${Number(optimize)}, PycInvalidationMode.UNCHECKED_HASH)
            name, content = f"{name}c", Path("module.pyc").read_bytes()
        compiled.writestr(ZipInfo(name), content)
`);
await Deno.writeFile(archive, pyodide.FS.readFile("compiled.zip"));
