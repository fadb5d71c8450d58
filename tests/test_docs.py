"""Runs the examples in the README and docs, each page in a folder of its own.

A `console` block is `$ command` lines, each followed by its output (standard output and error
together, with `...` for anything). A `pycon` block is a doctest. A block with `title="NAME"` is
written to that file. Other blocks, such as `sh`, are only shown.
"""

import doctest
import os
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

import tiptap
from tiptap.language.notes import rules

ROOT = Path(__file__).parent.parent
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
}
DATA_READMES = [*ROOT.glob("fonts/*.md"), *ROOT.glob("lexicon/**/*.md")]
FENCE = re.compile(r"^```(?P<kind>\w*)(?P<info>.*)\n(?P<body>(?:.*\n)*?)```$", re.MULTILINE)
RUNNABLE = [
    page
    for page, text in PAGES.items()
    if any(block["kind"] in ("console", "pycon") for block in FENCE.finditer(text))
]


def console_failures(body, where):
    before, *examples = re.split(r"^\$ ", body, flags=re.MULTILINE)
    if before or not examples:
        yield f"{where}: a console block begins with a $ command"
    for example in examples:
        command, _, expected = example.partition("\n")
        output = subprocess.run(
            command,
            shell=True,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=120,
            check=False,
        ).stdout
        pattern = ".*".join(map(re.escape, expected.strip("\n").split("...")))
        if "Traceback" in output or not re.fullmatch(pattern, output.strip("\n"), re.DOTALL):
            yield f"{where}: $ {command}\nExpected:\n{expected}Got:\n{output}"


def pycon_failures(body, where, names):
    test = doctest.DocTestParser().get_doctest(body, names, where, where, 0)
    report = []
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
    runner.run(test, out=report.append, clear_globs=False)
    # Later blocks of the page go on with these names.
    names.update(test.globs)
    return report if test.examples else [f"{where}: a pycon block has no >>> line"]


@pytest.mark.skipif(sys.platform == "win32", reason="the examples are for a POSIX shell")
@pytest.mark.parametrize("page", RUNNABLE)
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TIPTAP_HOME", str(tmp_path / ".tiptap"))
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    text, names, failures = PAGES[page], {}, []
    for block in FENCE.finditer(text):
        where = f"{page}:{len(text[: block.end('info')].splitlines())}"
        if title := re.search(r'title="([^"]+)"', block["info"]):
            (tmp_path / title[1]).write_text(block["body"], encoding="utf-8")
        elif block["kind"] == "console":
            failures += console_failures(block["body"], where)
        elif block["kind"] == "pycon":
            failures += pycon_failures(block["body"], where, names)
    assert not failures, "\n".join(failures)


def prose(path):
    return FENCE.sub("", path.read_text(encoding="utf-8"))


def anchors(path):
    """The anchors that GitHub makes of a page's headings."""
    headings = re.findall(r"^#+ (.+)", prose(path), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


def test_links_lead_to_files_and_headings():
    links = [
        (page, link)
        for page in [*(ROOT / name for name in PAGES), *DATA_READMES]
        for link in re.findall(r"\]\((?!\w+:)([^)]+)", prose(page))
    ]
    assert any("#" in link for _, link in links)
    assert [(page.name, link) for page, link in links if not leads_somewhere(page, link)] == []


def test_readme_links_every_page():
    assert [page for page in PAGES if f"]({page})" not in PAGES["README.md"]] == ["README.md"]


def test_every_public_name_is_documented():
    page = PAGES["docs/programmer/api.md"]
    assert [name for name in tiptap.__all__ if f"`{name}" not in page] == []


def test_every_rule_is_documented_as_it_is():
    for code, rule in rules().items():
        row = f"| `{code}` | {rule.get('severity', 'error')} | {rule['basis']} | {rule['rule']} |"
        assert row in PAGES["docs/programmer/commands.md"]
