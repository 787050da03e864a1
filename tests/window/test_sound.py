"""Sound, played through ALSA into a file."""

import wave
from pathlib import Path

import tap
from desktop import wait_for
from player import WindowTest


def read_samples(name):
    with wave.open(str(tap.BUILD_DIR / "data" / "sounds" / f"{name}.wav")) as file:
        return file.readframes(file.getnframes())


class SoundTest(WindowTest):
    def plug_in(self, device):
        """The test's own device is the only one that ALSA knows."""
        self.player.env.update(CANBERRA_DRIVER="alsa",
                               ALSA_CONFIG_PATH=self.player.write("alsa.conf", device))

    def has_library(self):
        return "libgsound" in Path(f"/proc/{self.player.process.pid}/maps").read_text()

    def test_library_is_loaded_only_once_sound_is_on(self):
        output = self.player.home / "played"
        self.plug_in(f'pcm.default {{ type file; file "{output}"; slave.pcm {{ type null }} }}')
        player = self.play("*.../..../...*")
        self.desk.key("f")
        self.assertPosition("FHHH/HHHH/HHHH")
        self.assertFalse(self.has_library())

        player.prefer(sound="true")
        player.until(self.has_library, "the library")

        # On a busy machine a sound may be dropped for coming too late.
        def flag_is_heard():
            self.desk.key("f")
            return wait_for(lambda: output.exists() and output.read_bytes() == flag, 2)

        flag = read_samples("flag")
        player.until(flag_is_heard, "the sound of a flag")

    def test_game_goes_on_without_a_device(self):
        self.plug_in("")
        player = self.play("*.../..../...*", sound="true")
        player.until(self.has_library, "the library")
        self.desk.key("f")
        self.assertPosition("FHHH/HHHH/HHHH")


if __name__ == "__main__":
    tap.main()
