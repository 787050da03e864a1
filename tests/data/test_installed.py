"""The files that are installed beside the programs, each put before the tool that judges it."""

import json
import re
import shlex
import subprocess
import unittest

import tap

BUILT = tap.BUILD_DIR / "data"
SOURCE = tap.SOURCE_DIR / "data"
DESKTOP_FILE = BUILT / "org.sapper.Sapper.desktop"


def run(*argv, **options):
    return subprocess.run(argv, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                          check=False, **options)


class InstalledTest(unittest.TestCase):
    def assert_silent(self, *argv):
        result = run(*argv)
        self.assertEqual((result.returncode, result.stdout), (0, ""))

    def test_desktop_file(self):
        self.assert_silent("desktop-file-validate", DESKTOP_FILE)

    def test_launcher_names_the_installed_program_by_its_whole_path(self):
        installed = json.loads((tap.BUILD_DIR / "meson-info" / "intro-installed.json").read_text())
        [program] = [path for path in installed.values() if path.endswith("/sapper")
                     and "completions" not in path]
        commands = re.findall(r"^Exec=(.*)", DESKTOP_FILE.read_text(), re.M)
        self.assertEqual([shlex.split(command)[0] for command in commands], [program] * 5)

    def test_launcher_actions_get_as_far_as_the_display(self):
        actions = re.findall(r"^Exec=.*? (--.*)", DESKTOP_FILE.read_text(), re.M)
        self.assertEqual(len(actions), 4)
        for action in actions:
            result = run(tap.SAPPER, *action.split(), env={"GDK_BACKEND": "x11"})
            self.assertIn("No display is available", result.stdout)

    def test_metainfo(self):
        """Sapper has no home page. AppStream asks for one from 1.0 on, and before that refuses to
        hear of the finding."""
        asks = not re.search(r"version: 0\.", run("appstreamcli", "--version").stdout)
        allowed = ["--override=url-homepage-missing=info"] if asks else []
        result = run("appstreamcli", "validate", "--no-net", *allowed,
                     BUILT / "org.sapper.Sapper.metainfo.xml")
        self.assertEqual(result.returncode, 0, result.stdout)

    def test_schema(self):
        self.assert_silent("glib-compile-schemas", "--strict", "--dry-run", BUILT)

    def test_manual_pages_format_cleanly(self):
        for page in SOURCE / "sapper.6", SOURCE / "cli" / "sapper-cli.1":
            self.assert_silent("groff", "-t", "-man", "-Tutf8", "-ww", "-z", page)

    def test_manual_page_and_completion_have_every_option(self):
        options = re.findall(r"^ +(--(?!help)[\w-]+)", run(tap.SAPPER, "--help").stdout, re.M)
        self.assertIn("--size", options)
        for name in "sapper.6", "sapper.bash":
            text = (SOURCE / name).read_text().replace("\\-", "-")
            self.assertEqual([option for option in options if option not in text], [], name)

    def test_debian_package_has_the_version_of_the_program(self):
        version = run(tap.SAPPER, "--version").stdout.split()[1]
        changelog = (tap.SOURCE_DIR / "debian" / "changelog").read_text()
        self.assertEqual(changelog.split()[1], f"({version})")


if __name__ == "__main__":
    tap.main()
