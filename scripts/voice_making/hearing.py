"""The check of a clip.

Whisper hears the finished MP3 alone. It is told the language and that mahjong is being played, but is offered no
words. The clip passes if what Whisper writes has exactly the syllables that were meant, tones aside.
"""

import re
from functools import cache

import cn2an
import torch
from pypinyin import lazy_pinyin
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from .mp3 import decoded
from .words import clauses

MODEL, SETTING = "openai/whisper-small", "我们在打麻将。"
_RATE = 16_000


@cache
def _whisper() -> tuple[WhisperProcessor, WhisperForConditionalGeneration]:
    torch.set_num_threads(1)
    model = WhisperForConditionalGeneration.from_pretrained(MODEL, dtype=torch.bfloat16)
    return WhisperProcessor.from_pretrained(MODEL), model


def hear(clip: bytes) -> str:
    processor, model = _whisper()
    features = processor(decoded(clip, _RATE), sampling_rate=_RATE, return_tensors="pt").input_features
    setting = processor.get_prompt_ids(SETTING, return_tensors="pt")
    written = model.generate(
        features.to(model.dtype), language="zh", task="transcribe", prompt_ids=setting, max_new_tokens=20
    )
    return str(processor.decode(written[0], skip_special_tokens=True)).strip()


def is_clear(text: str, heard: str) -> bool:
    """Whisper may write 三万 as 3万 or as 30,000."""
    in_characters = re.sub(r"\d{1,9}", lambda digits: cn2an.an2cn(digits[0]), heard.replace(",", ""))
    written: list[str] = lazy_pinyin("".join(re.findall(r"\w", in_characters)))
    return written == [syllable[:-1] for clause in clauses(text) for syllable in clause]
