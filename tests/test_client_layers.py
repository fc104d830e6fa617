from scripts.check_client_layers import faults

IMPORTS = {
    "main.tsx": ["screens/home/a.ts"],
    "screens/home/a.ts": ["screens/home/b.ts", "screens/pad/c.ts", "parts/board/d.ts"],
    "screens/home/b.ts": ["core/text/e.ts"],
    "screens/pad/c.ts": [],
    "parts/board/d.ts": ["core/text/e.ts", "screens/pad/c.ts", "parts/ui/f.ts", "parts/unplaced/g.ts"],
    "parts/ui/f.ts": ["parts/board/d.ts"],
    "parts/unplaced/g.ts": [],
    "core/text/e.ts": ["parts/board/d.ts"],
}


def test_only_imports_against_the_direction_are_named(tmp_path):
    for name, imported in IMPORTS.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("".join(f'import "./{"../" * name.count("/")}{each}";\n' for each in imported))
    assert sorted(faults(tmp_path)) == [
        "core/text/e.ts must not import parts/board/d.ts",
        "parts/board/d.ts must not import parts/unplaced/g.ts",
        "parts/board/d.ts must not import screens/pad/c.ts",
        "parts/ui/f.ts must not import parts/board/d.ts",
        "screens/home/a.ts must not import screens/pad/c.ts",
    ]
