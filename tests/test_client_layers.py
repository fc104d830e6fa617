from scripts.check_client_layers import faults

IMPORTS = {
    "main.tsx": ["screens/home/a.ts"],
    "screens/home/a.ts": ["screens/home/b.ts", "screens/pad/c.ts", "parts/d.ts"],
    "screens/home/b.ts": ["core/e.ts"],
    "screens/pad/c.ts": [],
    "parts/d.ts": ["core/e.ts", "screens/pad/c.ts"],
    "core/e.ts": ["parts/d.ts"],
}


def test_only_imports_against_the_direction_are_named(tmp_path):
    for name, imported in IMPORTS.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("".join(f'import "./{"../" * name.count("/")}{each}";\n' for each in imported))
    assert sorted(faults(tmp_path)) == [
        "core/e.ts must not import parts/d.ts",
        "parts/d.ts must not import screens/pad/c.ts",
        "screens/home/a.ts must not import screens/pad/c.ts",
    ]
