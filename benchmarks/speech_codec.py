"""What packing does to speech: `uv run python -m benchmarks.speech_codec FILE.wav ...`, for mono 16-bit files."""

import argparse
import json
import subprocess
import wave

import numpy as np
from numpy.typing import NDArray

from nanchang.app.table.speech import LONGEST_SECONDS, RATE
from scripts.client_build.deno import WEB

ROUND_TRIP = f"""
import {{ packSpeech, unpackSpeech }} from "{(WEB / "core/speech.ts").as_uri()}";
const clip = packSpeech(Float32Array.from(await new Response(Deno.stdin.readable).json()));
console.log(JSON.stringify([...unpackSpeech(clip)]));
"""


def at_speech_rate(path: str) -> NDArray[np.float64]:
    with wave.open(path) as file:
        samples = np.frombuffer(file.readframes(LONGEST_SECONDS * file.getframerate()), "<i2") / 32768
        count = len(samples) * RATE // file.getframerate()
    return np.fft.irfft(np.fft.rfft(samples), count) * count / len(samples)


def signal_to_noise(said: NDArray[np.float64]) -> float:
    output = subprocess.check_output(
        ["deno", "eval", "--no-config", ROUND_TRIP], input=json.dumps(said.tolist()).encode()
    )
    heard = np.array(json.loads(output))[: len(said)]
    return float(10 * np.log10(np.sum(said**2) / np.sum((said - heard) ** 2)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+")
    for path in parser.parse_args().files:
        said = at_speech_rate(path)
        print(f"{path}: {len(said) / RATE:.1f} s, signal to noise {signal_to_noise(said):.1f} dB")


if __name__ == "__main__":
    main()
