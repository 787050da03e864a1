#!/usr/bin/env python3
"""Writes the game's sounds as WAV files, into the folder that is its argument.

Each is a few soft notes, like those of a wooden bar: a sine with an overtone that dies sooner.
The pitches are of one pentatonic scale, so that sounds which overlap in fast play never clash."""

import math
import struct
import sys
import wave
from pathlib import Path
from typing import NamedTuple

RATE = 44100

# A wave that starts or stops at once is heard as a click.
ATTACK = 0.004

G4, C5, D5, E5, G5, A5, C6 = (440 * 2 ** (step / 12) for step in (-2, 3, 5, 7, 10, 12, 15))


class Note(NamedTuple):
    start: float  # in seconds, as is the length
    length: float
    pitch: float  # in hertz
    volume: float = 1
    bend: float = 1  # what the pitch has been multiplied by at the end


# Each sound's peak, as a share of full scale, and its notes. What is heard most is quietest.
SOUNDS = {
    "open": (0.10, [Note(0, 0.06, C5)]),
    "flood": (0.13, [Note(0, 0.08, C5), Note(0.035, 0.09, E5, 0.8), Note(0.07, 0.14, G5, 0.7)]),
    "flag": (0.10, [Note(0, 0.07, G5, bend=A5 / G5)]),
    "win": (0.20, [Note(0, 0.25, C5, 0.8), Note(0.08, 0.25, E5, 0.8), Note(0.16, 0.3, G5, 0.8),
                   Note(0.26, 0.5, C6), Note(0.26, 0.5, C5, 0.4)]),
    "loss": (0.20, [Note(0, 0.2, G4, 0.7), Note(0.12, 0.4, D5 / 2, bend=C5 / D5),
                    Note(0.12, 0.4, D5 / 4, 0.6, bend=C5 / D5)]),
}


def play(note):
    count = round(note.length * RATE)
    phase = 0
    for i in range(count):
        part = i / (count - 1)
        rise = math.sin(min(i / RATE / ATTACK, 1) * math.pi / 2) ** 2
        fall = math.exp(-3 * part) * (1 - part * part) ** 2
        tone = math.sin(phase) + 0.25 * math.exp(-8 * part) * math.sin(4 * phase)
        yield note.volume * rise * fall * tone
        phase += math.tau * note.pitch * note.bend ** part / RATE


def mix(peak, notes):
    samples = []
    for note in notes:
        for i, value in enumerate(play(note), round(note.start * RATE)):
            samples += [0] * (i + 1 - len(samples))
            samples[i] += value
    scale = peak * 32767 / max(map(abs, samples))
    return [round(value * scale) for value in samples]


def main():
    for name, sound in SOUNDS.items():
        samples = mix(*sound)
        with wave.open(str(Path(sys.argv[1]) / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"={len(samples)}h", *samples))


if __name__ == "__main__":
    main()
