"""The quick reader of the word lists must agree with `tomllib`."""

import tomllib

import pytest

from tiptap.english.words import files
from tiptap.language.data import data_path, read_toml

FOLDER = data_path("lexicon/english")
NAMES = sorted(p.relative_to(FOLDER).with_suffix("").as_posix() for p in FOLDER.rglob("*.toml"))


@pytest.mark.parametrize("name", NAMES)
def test_a_file_is_read_as_tomllib_reads_it(name: str) -> None:
    assert files.read_lists(name) == read_toml(f"lexicon/english/{name}.toml")


@pytest.mark.parametrize(
    "text",
    [
        'a = "b" # why\n# the end',
        '[a.b]\nc = "say \\"no\\""',
        'a = [\n  "b",\n]',
        'a = """\nb = "c"\n"""',
        "a = '''\n[b]\nit's''''",
    ],
)
def test_other_toml_is_read_too(text: str, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(files, "read_text", lambda _: text)
    assert files.read_lists("any") == tomllib.loads(text)


def test_a_sense_that_is_listed_twice_is_an_error(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(files, "read_text", lambda _: "[open]\n[open]\n")
    with pytest.raises(tomllib.TOMLDecodeError):
        files.read_lists("any")
