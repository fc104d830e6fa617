"""MP3 is the one compressed form that every phone's browser decodes."""

import subprocess

import numpy as np
from imageio_ffmpeg import get_ffmpeg_exe
from numpy.typing import NDArray


def _ffmpeg(options: str, content: bytes) -> bytes:
    return subprocess.check_output([get_ffmpeg_exe(), "-v", "error", *options.split(), "-"], input=content)


def encoded(samples: NDArray[np.float32], rate: int) -> bytes:
    return _ffmpeg(f"-f f32le -ar {rate} -i - -b:a 32k -id3v2_version 0 -write_xing 0 -f mp3", samples.tobytes())


def decoded(clip: bytes, rate: int) -> NDArray[np.float32]:
    return np.frombuffer(_ffmpeg(f"-f mp3 -i - -ar {rate} -f f32le", clip), np.float32)
