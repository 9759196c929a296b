"""The Dockerfile's own steps, replayed with no Docker engine. It takes root.

This machine's files stand in for the base image, under a layer in memory that only the replay sees.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path
from string import Template

from tests.services.processes import Process
from tests.services.site import PROJECT

_MOUNT = """
    mount -t tmpfs layer "$0" && cd "$0" && mkdir upper work root
    mount -t overlay -o lowerdir=/,upperdir=upper,workdir=work image root
    mount --rbind /dev root/dev && mount --rbind /proc root/proc
    echo mounted && exec sleep 3600
"""


def instructions():
    text = (PROJECT / "Dockerfile").read_text().replace("\\\n", "")
    return re.findall(r"^([^#\s]+) +(.*)", text, re.MULTILINE)


def copy_context(folder):
    """What .dockerignore lets through. It shuts everything out, then names what is wanted."""
    lines = (PROJECT / ".dockerignore").read_text().splitlines()
    everything, *wanted, unwanted = (line for line in lines if not line.startswith("#"))
    assert (everything, {line[0] for line in wanted}, unwanted[:3]) == ("*", {"!"}, "**/")
    folder.mkdir()
    for source in (PROJECT / line[1:] for line in wanted):
        if source.is_dir():
            ignore = shutil.ignore_patterns(unwanted[3:])
            shutil.copytree(source, folder / source.name, ignore=ignore)
        else:
            shutil.copy(source, folder)


class Image(Process):
    """`with Image(folder) as image:`, then `image.build()`. Each container is a command line."""

    def __init__(self, folder):
        (layer := folder / "layer").mkdir()
        self.root = layer / "root"
        self.environment = {"PATH": "/usr/sbin:/usr/bin", "LANG": "C.UTF-8"}
        self.said = {"USER": "0:0", "WORKDIR": "/"}
        super().__init__(["unshare", "--mount", "sh", "-ec", _MOUNT, layer], folder / "image.log")
        self.wait_until(lambda: "mounted" in self.log(), "the layer is mounted")
        self._enter = ["nsenter", f"--target={self.popen.pid}", "--mount"]
        self.files = Path(f"/proc/{self.popen.pid}/root{self.root}")

    def build(self):
        for word, rest in instructions():
            match word:
                case "ENV":
                    pairs = shlex.split(Template(rest).substitute(self.environment))
                    self.environment |= dict(pair.split("=", 1) for pair in pairs)
                case "COPY":
                    source, target = rest.split()
                    assert source == "."
                    copy_context(self.files / target.lstrip("/"))
                case "RUN":
                    # With this machine's own environment, which tells pip where packages are.
                    command = [*self._enter, *self._inside(), "sh", "-c", rest]
                    subprocess.run(command, env=os.environ | self.environment, check=True)
                case "CMD" | "EXPOSE" | "FROM" | "HEALTHCHECK" | "USER" | "VOLUME" | "WORKDIR":
                    assert word not in self.said or word in ("USER", "WORKDIR")
                    self.said[word] = rest
                case _:
                    raise NotImplementedError(f"The replay does not know {word}.")
        self.command = json.loads(self.said["CMD"])
        self.health_check = json.loads(self.said["HEALTHCHECK"].partition("CMD")[2])

    def container(self, *more_volumes):
        """The words that run a command as the image's user, with only its volumes writable."""
        volumes = [f"{self.root}{path}" for path in (self.said["VOLUME"], *more_volumes)]
        script = [f"mount --bind {volume} {volume}" for volume in volumes]
        script += [f"mount -o remount,bind,ro {self.root}", 'exec "$@"']
        apart = ["unshare", "--mount", "sh", "-ec", "\n".join(script), "sh"]
        return [*self._enter, *apart, *self._inside()]

    def _inside(self):
        user, folder = self.said["USER"], self.said["WORKDIR"]
        return ["chroot", f"--userspec={user}", str(self.root), "env", f"--chdir={folder}"]
