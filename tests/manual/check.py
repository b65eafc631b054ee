#!/usr/bin/env python3
"""Checks every link and every sample in the manual: check.py BUILD_FOLDER"""
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
BUILD = Path(sys.argv[1]).resolve()
PAGES = [PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md"))]
FENCE = re.compile(r"^```(\S*)\n(.*?)^```", re.S | re.M)
# The tests build and run each of these.
EXAMPLES = ["examples/**/*.c*", "web/examples/**/*.ts", "tests/world/guide_test.cpp"]
SEEDS = PROJECT / "tests/fuzz/seeds/level"
# A street with a wall across it, and the names that the samples choose by.
STREET = ("v 0 0 0\nv 0 0 210\nv 260 0 210\nv 260 0 0\nv 5 0 100\nv 9 0 100\nv 9 1 100\no street\nf 1 2 3 4\n"
          "o UCX_wall\nf 5 6 7\n")
ENDINGS = {"dddddddddddddddddddddddddd": "You were caught.", "ddddddt......uddddddd": "You got away."}
faults = []


def run(place, command, folder, **options):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, **options)
    if done.returncode != 0:
        faults.append(f"{place}: {command} failed:\n{done.stderr[:3000]}")
    return done.stdout


def anchors_of(page):
    anchors = set()
    for heading in re.findall(r"^#+ (.*)", FENCE.sub("", page.read_text()), re.M):
        plain = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
        anchors.add(next(name for name in (plain, *(f"{plain}-{n}" for n in range(1, 9))) if name not in anchors))
    return anchors


def check_links(page):
    for link in re.findall(r"\]\(([^)]*)\)", re.sub(r"`[^`]*`", "", FENCE.sub("", page.read_text()))):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            faults.append(f"{page.name}: the link {link} leads nowhere")


def lines_of(text):
    return [line.strip() for line in text.splitlines() if line.strip()]


def is_from_example(code):
    """Its lines are all in one of them, and in order."""
    sources = (iter(lines_of(path.read_text())) for pattern in EXAMPLES for path in PROJECT.glob(pattern))
    return any(all(line in source for line in lines_of(code)) for source in sources)


def add_stand_ins(folder):
    for name, target in {"build": BUILD, "examples": PROJECT / "examples"}.items():
        (folder / name).symlink_to(target)
    for name, seed in {"castle.glb": "decks.glb", "town.tmx": "tiles.tmx", "hills.png": "8bit.png", "arena.map": "grid.map"}.items():
        shutil.copy(SEEDS / seed, folder / name)
    for name in ("city.obj", "town.obj"):
        (folder / name).write_text(STREET)
    (folder / "rubble.obj").write_text("v 36 0 11\nv 36 0 13\nv 37 0.2 12\nf 1 2 3\n")
    (folder / "arena.map.scen").write_text("version 1\n0 arena.map 4 3 0 0 3 0 3\n")
    keep = json.loads((SEEDS / "decks.gltf").read_text())
    keep["nodes"] = [{"mesh": 0, "name": name, "scale": [9, 1, 9]} for name in ("UCX_keep", "grass", "sky")]
    keep["scenes"] = [{"nodes": [0, 1, 2]}]
    (folder / "keep.glb").write_text(json.dumps(keep))


def check_commands(place, code, folder):
    run(place, ["bash", "-n"], folder, input=code)
    for line in lines_of(code):
        if re.match(r"(build/)?covey |echo .*covey_tutorial", line):
            quick = re.sub(r"--runs \d+", "--runs 2", line)
            output = run(place, ["bash", "-c", quick], folder, env={**os.environ, "PATH": f"{BUILD}:{os.environ['PATH']}"})
            if line.startswith("echo") and not output.endswith(ENDINGS[line.split()[1]] + "\n"):
                faults.append(f"{place}: {line} ends otherwise than the tutorial says")
        scripts = re.findall(r"[\w./-]+\.sh\b", line) + [f"bench/{name}.cpp" for name in re.findall(r"build/bench_(\w+)", line)]
        faults.extend(f"{place}: there is no {script}" for script in scripts if not (PROJECT / script).exists())


def check_json(place, code, folder):
    if '"agents"' in code:  # a trace
        for line in lines_of(code):
            json.loads(line)
        return
    floor = {"solid": [{"box": [[0, -1, 0], [40, 0, 20]]}], "doors": [{"from": [9, 0, 4], "to": [9, 0, 6], "open": True}]}
    given = json.loads(code if code.startswith("{") else "{" + code + "}")
    (folder / "sample.json").write_text(json.dumps({"format": 1, "level": floor, **given}))
    run(place, [BUILD / "covey", "run", "sample.json"], folder)


def check_cmake(place, code, folder):
    project = Path(tempfile.mkdtemp(dir=folder))
    (project / "covey").symlink_to(PROJECT)
    (project / "game.cpp").touch()
    head = "cmake_minimum_required(VERSION 3.21)\nproject(game CXX)\nadd_executable(game game.cpp)\n"
    (project / "CMakeLists.txt").write_text(head + code)
    if "find_package" in code:
        run(place, ["cmake", "--install", BUILD, "--prefix", "installed"], project)
    run(place, ["cmake", "-G", "Ninja", "-B", "out", f"-DCMAKE_PREFIX_PATH={project}/installed"], project)


def check_samples(folder):
    functions, count = ['#include "context.hpp"'], 0
    for page in PAGES:
        text = page.read_text()
        for match in FENCE.finditer(text):
            language, code = match.groups()
            line, count = text.count("\n", 0, match.start()) + 2, count + 1
            place = f"{page.name}:{line}"
            if check := {"sh": check_commands, "json": check_json, "cmake": check_cmake}.get(language):
                check(place, code, folder)
            elif language == "cpp" and not is_from_example(code):
                functions.append(f'void sample_{count}() {{\n#line {line} "{page.name}"\n{code}}}')
            elif not is_from_example(code):
                faults.append(f"{place}: this sample is in no example")
    compiler = ["c++", "-std=c++20", "-fsyntax-only", "-Werror=unused-result", "-I", PROJECT / "include", "-x", "c++", "-"]
    run("the C++ samples", compiler, Path(__file__).parent, input="\n".join(functions))
    return count


with tempfile.TemporaryDirectory() as scratch:
    add_stand_ins(Path(scratch))
    samples = check_samples(Path(scratch))
for each in PAGES:
    check_links(each)
print(*faults, f"The manual: {len(PAGES)} pages, {samples} samples, {len(faults)} faults", sep="\n")
sys.exit(bool(faults))
