"""The sounds are short and quiet, and click at neither end."""

import array
import unittest
import wave

import tap

LONGEST_SECONDS = {"open": 0.1, "flag": 0.1, "flood": 0.3, "loss": 1, "win": 1}


class WaveformTest(unittest.TestCase):
    def test_each_sound(self):
        for name, longest in LONGEST_SECONDS.items():
            with wave.open(str(tap.BUILD_DIR / "data" / "sounds" / f"{name}.wav")) as file:
                rate = file.getframerate()
                samples = array.array("h", file.readframes(file.getnframes()))

            peak = max(map(abs, samples))
            edges = samples[:rate // 5000] + samples[-rate // 1000:]
            self.assertTrue(0.03 < len(samples) / rate < longest, name)
            self.assertTrue(0.05 < peak / 32768 < 0.25, name)
            self.assertEqual((samples[0], samples[-1]), (0, 0), name)
            self.assertLess(max(map(abs, edges)), peak / 100, name)
            self.assertLess(max(abs(a - b) for a, b in zip(samples, samples[1:])), peak / 4, name)


if __name__ == "__main__":
    tap.main()
