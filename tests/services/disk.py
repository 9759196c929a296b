"""A real disk that can be filled or made read-only: a small tmpfs that only its users see."""

import subprocess

import pytest

from tests import needs
from tests.services.processes import Process
from tests.services.site import PROGRAM


class Disk(Process):
    """`with Disk(folder) as disk:`, then `Site(..., program=disk.program)` has it at `folder`."""

    def __init__(self, folder):
        unshare = needs.program("unshare", install="apt-get install util-linux")
        apart = [unshare, "--map-root-user", "--mount"]
        if subprocess.run([*apart, "true"], capture_output=True).returncode:
            pytest.skip("This system lets no user mount a disk of their own.")
        folder.mkdir()
        self.folder = folder
        script = 'mount -t tmpfs -o size=40m tmpfs "$0" && echo mounted && exec sleep 3600'
        super().__init__([*apart, "sh", "-c", script, folder], folder.with_name("disk.log"))
        self.wait_until(lambda: "mounted" in self.log(), "the disk is mounted")
        target = f"--target={self.popen.pid}"
        self._enter = ["nsenter", target, "--user", "--mount", "--preserve-credentials"]
        self.program = [*self._enter, *PROGRAM]

    def shell(self, script):
        command = [*self._enter, "sh", "-c", f'cd "$0" && {script}', self.folder]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    def fill(self):
        self.shell("! cat /dev/zero > filler")

    def make_read_only(self):
        self.shell('mount -o remount,bind,ro "$0"')
