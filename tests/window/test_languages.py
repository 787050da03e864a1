"""The window in other languages, and from right to left."""

import functools
import os
import subprocess

import tap
from player import WindowTest

BOARD = "*.../..../...*"


@functools.cache
def build_locale(folder, name):
    """Few systems have these locales, so they are compiled for the test."""
    subprocess.run(["localedef", "-i", name, "-f", "UTF-8", f"{folder}/{name}.UTF-8"], check=True)
    return {"LOCPATH": folder, "LANG": f"{name}.UTF-8"}


class LanguagesTest(WindowTest):
    def speak(self, locale, language=""):
        if not os.path.exists(f"/usr/share/i18n/locales/{locale}"):
            self.skipTest(f"no sources to build the locale {locale} from")
        self.player.env.update(build_locale(self.desk.home, locale), LANGUAGE=language)

    def test_each_language_shows_and_is_spoken(self):
        for language, new_game, flag in [
            ("de", "Neues Spiel", "Zeile 1, Spalte 1, Flagge"),
            ("es", "Nueva partida", "Fila 1, columna 1, bandera"),
            ("ru", "Новая игра", "Строка 1, столбец 1, флаг"),
            ("zh_CN", "新游戏", "第 1 行，第 1 列，旗"),
        ]:
            self.speak("de_DE", language)
            player = self.play(BOARD)
            player.find(f"^{new_game}$")
            self.desk.key("f")
            player.hear(flag)
            player.stop()

    def test_history_stays_under_its_level_when_the_language_changes(self):
        def lose_at_beginner():
            self.player.start("--size", "beginner", "--seed", "1")
            rows = self.player.cli("generate", "--size", "beginner", "--seed", "1").split()[1:]
            y, x = divmod("".join(rows).index("*"), 9)
            self.player.click(4, 4)
            self.player.click(x, y)
            self.player.position()
            self.player.open_dialog("ctrl+i")

        self.speak("de_DE")
        lose_at_beginner()
        self.player.find("^Anfänger$")
        self.player.find("^Spiele, 1,")
        self.player.stop()

        self.speak("de_DE", "ru")
        lose_at_beginner()
        self.player.find("^Новичок$")
        self.player.find("^Игры, 2,")

    def test_right_to_left_mirrors_the_window_but_not_the_board_or_the_arrows(self):
        def menu_is_on_the_right():
            menu, new_game = (self.player.box(self.player.find(name))
                              for name in ("^(Main Menu|Hauptmenü)$", "^(New Game|Neues Spiel)$"))
            return menu[0] > new_game[0]

        self.play(BOARD)
        self.assertTrue(menu_is_on_the_right())
        self.player.stop()

        # GTK takes the direction from its own catalogue, but only if the game has one too.
        self.speak("he_IL", "he:de")
        player = self.play(BOARD)
        self.assertFalse(menu_is_on_the_right())
        self.desk.key("Right", "Right", "Left", "f")
        player.click(2, 1)
        self.assertPosition("HFHH/HH1H/HHHH")
        player.until(lambda: player.shows(1, 0, "flag"), "the flag in column 2")


if __name__ == "__main__":
    tap.main()
