"""How the decoder fares in a room with other sounds, on simulated performances.

python benchmarks/rooms.py HITS_FOLDER SOUNDS_FOLDER... [--misses]

HITS_FOLDER is as for listening.py. The other folders hold clips that are not Tip Tap, at any
depth. Those in a folder named `speech` or `music` are also played underneath a message.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from pathlib import Path
from tempfile import TemporaryDirectory

import soundfile
from listening import RATE, Studio
from room_takes import Take, Tapper, alone, beside, clipped, over

from tiptap.language.lexicon import CLASS
from tiptap.listening.decoder import DOUBTFUL
from tiptap.listening.listener import Transcript

ENDINGS = (".wav", ".flac", ".ogg", ".oga", ".mp3")
CLIPPING_DECIBELS, CLIPPED_TAKES = (16, 22, 25, 30), 8


def takes(hits: Path, clips: list[Path], folder: Path) -> Iterator[Take]:
    pairs = sorted({path.name.partition("_")[0] for path in hits.glob("*_L*.wav")})
    studios = [Studio(hits, pair, folder) for pair in pairs]
    groups = [[Tapper(None, mono=mono)] for mono in (False, True)]
    groups += [[Tapper(studio, mono=mono) for studio in studios] for mono in (False, True)]
    for tappers in groups:
        for number, clip in enumerate(clips):
            tapper = tappers[number % len(tappers)]
            if clip.parent.name != "music":
                yield from beside(clip, tapper)
            if clip.parent.name in ("speech", "music"):
                yield from over(clip, tapper)
            if not tapper.studio:
                yield from alone(clip, tapper)
            elif tapper.mono:
                for each in tappers:
                    yield from alone(clip, each)
        for decibels in CLIPPING_DECIBELS:
            for number in range(CLIPPED_TAKES):
                yield from clipped(decibels, number, tappers[number % len(tappers)])


def marks(take: Take, heard: Transcript) -> Counter[str]:
    wanted = [word for sentence in take.message for word in sentence]
    ids = [word.id for word in heard.words]
    blocks = SequenceMatcher(None, ids, wanted, autojunk=False).get_matching_blocks()
    matched = {block.a + offset for block in blocks for offset in range(block.size)}
    sure = {at for at, word in enumerate(heard.words) if word.confidence >= DOUBTFUL}
    right = (heard.gloss or "") == " / ".join(" ".join(each) for each in take.message)
    return Counter(
        takes=1,
        right=right,
        refused=bool(wanted) and not ids,
        wrong=bool(ids) and not right,
        exact=not right and heard.status == "exact",
        alarm=any(CLASS[word] == "quick" and word not in wanted for word in ids),
        told=any(note.code == "clipped" for note in heard.notes),
        sure=len(sure),
        sure_right=len(sure & matched),
    )


def report(results: Iterable[tuple[Take, Transcript]], *, misses: bool) -> None:
    rows: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for take, heard in results:
        found = marks(take, heard)
        rows[take.condition, take.tapper.name].update(found)
        if misses and not found["right"]:
            wanted = " / ".join(" ".join(each) for each in take.message)
            print(f"{take.condition}, {take.tapper.name}, {take.name}: {wanted} -> {heard.gloss}")
    for (condition, tapper), row in sorted(rows.items()):
        print(
            f"{condition}; {tapper}: {row['right'] / row['takes']:.1%} of {row['takes']} right,"
            f" {row['refused']} refused, {row['wrong']} wrong ({row['exact']} as exact,"
            f" {row['alarm']} false alarms), {row['told']} called clipped,"
            f" {row['sure_right']} of {row['sure']} sure words right"
        )
    total = sum(rows.values(), Counter())
    print(f"of {total['sure']} sure words, {total['sure_right'] / total['sure']:.1%} are right")


def main(hits: Path, sounds: list[Path], misses: bool) -> None:
    clips = sorted(p for each in sounds for p in each.rglob("*") if p.suffix.lower() in ENDINGS)
    with TemporaryDirectory() as folder:
        path = Path(folder) / "mix.wav"

        def hear(take: Take) -> tuple[Take, Transcript]:
            soundfile.write(path, take.audio, RATE, "FLOAT")
            return take, take.tapper.listener.to_file(path, take.name)

        report(map(hear, takes(hits, clips, Path(folder))), misses=misses)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("hits", type=Path)
    parser.add_argument("sounds", type=Path, nargs="+")
    parser.add_argument("--misses", action="store_true")
    main(**vars(parser.parse_args()))
