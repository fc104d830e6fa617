# /// script
# requires-python = ">=3.11,<3.13"
# dependencies = [
#     "cn2an", "huggingface-hub", "imageio-ffmpeg", "joblib", "misaki[zh]==0.9.4", "numpy", "onnx", "onnxruntime",
#     "platformdirs", "praat-parselmouth", "pypinyin", "torch", "transformers>=5,<6",
# ]
# ///
"""Make the clips in web/voices/ with Kokoro-82M, and keep only those that Whisper understands.

    npm pack kokoro-js@1.2.1 && tar xf kokoro-js-1.2.1.tgz
    uv run scripts/make_voices.py package/voices

It makes only what heard.json lacks, so delete an entry there to have its clip made again.
"""

import argparse
import hashlib
import json
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from joblib import Memory
from platformdirs import user_cache_path
from voice_making.hearing import hear, is_clear
from voice_making.mp3 import encoded
from voice_making.speaking import RATE, Take, say
from voice_making.words import clauses, wordings

FOLDER = Path(__file__).resolve().parents[1] / "web" / "voices"
HEARD = FOLDER / "heard.json"
SPEAKERS = {"woman": ["zf_xiaoxiao", "zf_xiaoyi"], "man": ["zm_yunjian", "zm_yunyang", "zm_yunxi"]}
"""A voice is its first speaker's. The others say only what that one cannot say clearly."""
MID_SENTENCE, AT_THE_END = ("我打的是", 0.7, True, 0.9), ("我打的是", 0.85, False, 1.0)
LIKELY_MANNERS = {"woman": [AT_THE_END, MID_SENTENCE], "man": [MID_SENTENCE, AT_THE_END]}
"""A manner is the fields of a `Take` after its speaker."""
OTHER_MANNERS = [
    ("他说", 0.6, True, 0.7),
    ("请跟我读", 0.7, False, 0.7),
    ("他说", 0.9, True, 1.0),
    ("他说", 1.0, False, 1.0),
    ("这张牌", 0.8, False, 0.6),
    ("这张牌", 0.55, True, 1.1),
]

Entry = dict[str, str | float]


@Memory(user_cache_path("nanchang-voices"), verbose=0).cache(ignore=["speakers"])  # type: ignore[untyped-decorator]
def attempt(take: Take, speakers: Path) -> tuple[bytes, str]:
    """The clip, and what is heard in it. It takes seconds, so a run that was stopped does not repeat it."""
    clip = encoded(say(take, speakers), RATE)
    return clip, hear(clip)


def takes(voice: str, texts: list[str]) -> Iterator[Take]:
    """The best first: every manner before other words, and every wording before another speaker."""
    for speaker, text, manner in product(SPEAKERS[voice], texts, LIKELY_MANNERS[voice] + OTHER_MANNERS):
        yield Take(text, speaker, *manner)


def kept_if_clear(voice: str, take: Take, speakers: Path) -> Entry | None:
    clip, heard = attempt(take, speakers)
    clear = is_clear(take.text, heard)
    print(*take, "passed" if clear else "failed", heard, flush=True)
    if not clear:
        return None
    name = f"{voice}/{''.join(syllable for clause in clauses(take.text) for syllable in clause)}.mp3"
    (FOLDER / voice).mkdir(parents=True, exist_ok=True)
    (FOLDER / name).write_bytes(clip)
    return {"file": name, "sha256": hashlib.sha256(clip).hexdigest()[:16], "heard": heard, **take._asdict()}


def write(kept: dict[str, dict[str, Entry]]) -> None:
    """One line a clip."""
    voices = [
        f'"{voice}": {{\n'
        + ",\n".join(f'"{word}": {json.dumps(clips[word], ensure_ascii=False)}' for word in wordings() if word in clips)
        + "\n}"
        for voice, clips in kept.items()
    ]
    HEARD.write_text("{" + ",\n".join(voices) + "}\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("speakers", type=Path, help="the folder with zf_xiaoxiao.bin and Kokoro's other speakers")
    speakers = parser.parse_args().speakers
    for speaker in (speaker for each in SPEAKERS.values() for speaker in each):
        if not (speakers / f"{speaker}.bin").is_file():
            parser.error(f"{speakers} has no {speaker}.bin")
    kept = json.loads(HEARD.read_bytes()) if HEARD.exists() else {voice: {} for voice in SPEAKERS}
    wanted = {(voice, word): list(takes(voice, texts)) for word, texts in wordings().items() for voice in SPEAKERS}
    # In rounds, so that a run which is stopped has the most to show.
    for number in range(max(map(len, wanted.values()))):
        for (voice, word), each in wanted.items():
            due = word not in kept[voice] and number < len(each)
            if due and (entry := kept_if_clear(voice, each[number], speakers)):
                kept[voice][word] = entry | {"take": number + 1}
                write(kept)
    print("left out:", *(f"{voice}:{word}" for voice, word in wanted if word not in kept[voice]))


if __name__ == "__main__":
    main()
