"""The npm package: its entries as promises, and its declarations as a program for tsc.

The program is the released declarations, with a line for each export that compiles only if the
current export can stand in for it. A released type `Page` is renamed `ReleasedPage`, and every
mention of `Page` means the current one. So each declaration is compared alone, and a field that
one type gains does not upset the others that hold it.
"""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

DIST = "bindings-js/dist"
DECLARATION = re.compile(r"^export (?:declare )?(const|function|class|interface|type) (\w+)", re.M)
EXPORT_LIST = re.compile(r'^export (type )?(?:\*|{(.*?)})(?: from "(.*?)")?;', re.M)
RELATIVE_IMPORT = re.compile(r'(?:from |import\()"(\..*?)"')
# The types whose values a user's program makes. It only reads those of the others.
MADE_BY_USERS = re.compile(
    r".*Options|Ask|Gate|Handlers|Model|ModelReply|Person(Event|Reply)|Progress|WasmSource"
)


def promises(manifest):
    def conditions(prefix, target):
        yield prefix
        for name, inner in target.items() if isinstance(target, dict) else ():
            yield from conditions(f"{prefix} {name}", inner)

    for entry, target in manifest["exports"].items():
        yield from conditions(f"clarigate{entry[1:]}", target)


def broken(program, package, scratch):
    """What tsc says of the program, in a project that has installed the package."""
    installed = scratch / "project/node_modules/clarigate"
    others = shutil.ignore_patterns("*.js", "*.mjs", "*.wasm")
    shutil.copytree(package / DIST, installed / DIST, ignore=others)
    shutil.copy(package / "package.json", installed)
    (scratch / "node_modules").symlink_to(package / "node_modules")
    project = shutil.copytree(program, scratch / "project", dirs_exist_ok=True)
    shutil.copy(Path(__file__).with_name("compare.d.ts"), project)
    options = "--noEmit --strict --skipLibCheck --module preserve --target esnext --types node"
    command = [scratch / "node_modules/.bin/tsc", *options.split(), "compare.d.ts"]
    command += [path.relative_to(program) for path in sorted(program.rglob("*.ts"))]
    done = subprocess.run(command, cwd=project, capture_output=True, encoding="utf-8")
    return [f"tsc failed:\n{done.stdout}{done.stderr}"] if done.returncode else []


def record(package, program):
    dist = (package / DIST).resolve()
    entries = {
        f"clarigate{entry[1:]}": declarations(package / "package.json", target["require"])
        for entry, target in json.loads((package / "package.json").read_text())["exports"].items()
        if "require" in target
    }
    public = [(entry, *export) for entry, file in entries.items() for export in exports(file)]
    for file in imported(entries.values()):
        own = sorted({(e, name, is_value) for e, home, name, is_value in public if home == file})
        # Generated from the schema, whose promises cover the shapes.
        text = names_only(own) if file == dist / "types.d.ts" else compared(read(file), own)
        target = program / str(file.relative_to(dist)).replace(".d.ts", ".ts")
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text, encoding="utf-8")


def declarations(importer, specifier):
    return Path(os.path.normpath(importer.resolve().parent / specifier)).with_suffix(".d.ts")


def read(file):
    return re.sub(r"(?ms)^ */\*\*.*?\*/\n|^ *#private;\n", "", file.read_text(encoding="utf-8"))


def imported(files):
    found, waiting = set(), list(files)
    while waiting:
        if (file := waiting.pop()) not in found:
            found.add(file)
            waiting += [declarations(file, path) for path in RELATIVE_IMPORT.findall(read(file))]
    return found


def exports(file):
    """For each name: the file that declares it, the name, and whether it is there at run time."""
    text = read(file)
    for kind, name in DECLARATION.findall(text):
        yield file, name, kind not in ("interface", "type")
    for only_types, listing, source in EXPORT_LIST.findall(text):
        names = re.findall(r"\w+", listing)
        sources = [source] if source else RELATIVE_IMPORT.findall(text) if names else []
        for path in sources:
            for home, name, is_value in exports(declarations(file, path)):
                if name in names or not listing:
                    yield home, name, is_value and not only_types


def names_only(own):
    lines = []
    for entry in sorted({entry for entry, _, _ in own}):
        names = [name for other, name, _ in own if other == entry]
        alias = "" if entry == "clarigate" else " as {}In" + entry.rpartition("/")[2].title()
        lines += ["export type {", *(f"  {name}{alias.format(name)}," for name in names)]
        lines += [f'}} from "{entry}";']
    return "\n".join([*lines, ""])


def compared(text, own):
    kinds = {name: kind for kind, name in DECLARATION.findall(text)}
    lines = []
    for entry, name, is_value in own:
        current, old = f'import("{entry}").{name}', f"Released{name}"
        if kinds[name] in ("const", "function"):
            lines.append(f"current<typeof {current}>() satisfies typeof {name};")
            continue
        text, renamed = re.subn(rf"(?m)^(export .*?{kinds[name]}) {name}\b", rf"\1 {old}", text)
        if renamed:
            lines.append(f'import {"" if is_value else "type "}{{ {name} }} from "{entry}";')
            lines.append(f"export {'' if is_value else 'type '}{{ {name} }};")
        if is_value:
            lines.append(f"current<typeof {current}>() satisfies Constructor<typeof {old}>;")
        if MADE_BY_USERS.fullmatch(name) or f'type {old} = "' in text:
            lines.append(f"released<{old}>() satisfies {current};")
            lines.append(f"released<Keys<{old}>>() satisfies Keys<{current}>;")
        else:
            lines.append(f"current<{current}>() satisfies Members<{old}>;")
    # The current package declares its own globals.
    return "\n".join([re.sub(r"(?ms)^declare global {.*?^}\n", "", text), *lines, ""])
