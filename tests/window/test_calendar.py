"""The daily board's calendar."""

import datetime

import tap
from player import WindowTest


def name_day(days_ago):
    return f"{datetime.date.today() - datetime.timedelta(days_ago):%A, %-d %B}"


class CalendarTest(WindowTest):
    def test_past_day_is_begun_by_keys_and_gone_on_with_by_the_pointer(self):
        player = self.player.start()
        player.open_dialog("ctrl+shift+d")
        player.find("^Days played: 0$")
        self.desk.key("Down", "Right", *["Up"] * 5, "Left")
        player.until(lambda: player.focused()[0].name == f"{name_day(36)}: Not played", "the day")
        self.desk.key("Return")
        player.await_dialogs(0)
        player.find(f"^{name_day(36)}$")
        player.find("^A past day, outside your streak$")
        self.desk.key("space")
        opened = player.position()
        self.assertIn("0", opened)
        self.desk.key("F2")

        player.open_dialog("ctrl+shift+d")
        while not player.find_all(f"^{name_day(36)}"):
            month = player.find(r"^\w+ \d{4}$").name
            player.push("^Previous Month$")
            player.until(lambda: not player.find_all(f"^{month}$"), "another month")
        player.push(f"^{name_day(36)}: Unfinished$")
        player.await_dialogs(0)
        self.assertPosition(opened)

        self.assertEqual(player.find_all("^Your try at this board"), [])
        self.desk.key("ctrl+r")
        player.hear("^Your try at this board is not over")


if __name__ == "__main__":
    tap.main()
