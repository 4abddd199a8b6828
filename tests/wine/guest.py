"""An emulated Debian machine that has Wine and a Windows Python. It is built once, and a run never changes it.

Wine has brought build machines down, so nothing here starts it, or any Windows program, outside qemu.
"""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parents[1]
PACKAGES = "wine,wine64,linux-image-cloud-amd64,kmod,iproute2,curl,fonts-wine"
# Thonny 4's version.
PYTHON = "3.10"
NUMPY = "numpy==1.26.4"
FIRST_BOOT_MINUTES = 30


def run(*command, **options):
    return subprocess.run([str(word) for word in command], check=True, **options)


def conda_forge(prefix, *arguments):
    run("micromamba", "create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge", *arguments)


def pack(folder, image, size):
    image.unlink(missing_ok=True)
    run("mke2fs", "-q", "-t", "ext4", "-O", "^has_journal", "-d", folder, image, size, stdout=subprocess.DEVNULL)


class Guest:
    def __init__(self, folder):
        self.folder = folder
        self.root = folder / "root"
        self.thonny = folder / "thonny"
        # A Linux Python of the same version compiles the Windows one's files, which would take the guest minutes.
        self.compiler = folder / "compiler/bin/python"
        self.portable = folder / "portable"

    def build(self):
        """Does the steps that have not been finished yet."""
        self.folder.mkdir(parents=True, exist_ok=True)
        for step in (self.debian, self.windows_python, self.wine_prefix, self.portable_folder):
            done = self.folder / f"{step.__name__}.done"
            if not done.exists():
                print(f"Building the guest: {step.__name__}", flush=True)
                step()
                done.touch()

    def debian(self):
        """The packages are unpacked and not installed, so that none of their scripts runs on this machine."""
        downloads = self.folder / "downloads"
        run("debootstrap", "--download-only", "--variant=minbase", f"--include={PACKAGES}", "trixie", downloads)
        shutil.rmtree(self.root, ignore_errors=True)
        self.root.mkdir()
        for package in sorted(downloads.glob("var/cache/apt/archives/*.deb")):
            run("dpkg-deb", "--extract", package, self.root)
        for program in ("wine", "wineserver"):
            (self.root / "usr/bin" / program).symlink_to(f"{program}-stable")
        shutil.rmtree(downloads)
        # Wine takes MinGW's zlib for its own once it has this mark, which installing would have added.
        zlib = bytearray((self.root / "usr/x86_64-w64-mingw32/lib/zlib1.dll").read_bytes())
        zlib[64:96] = b"Wine builtin DLL".ljust(32, b"\0")
        (self.root / "usr/lib/x86_64-linux-gnu/wine/x86_64-windows/zlib1.dll").write_bytes(zlib)

    def windows_python(self):
        """Stands for a school's Thonny: a Python with pip, numpy and PyQt5."""
        shutil.rmtree(self.thonny, ignore_errors=True)
        conda_forge(self.compiler.parents[1], f"python={PYTHON}", "pip")
        conda_forge(self.thonny, "--platform=win-64", "--no-pyc", f"python={PYTHON}")
        for unwanted in ("lib", "Lib/test"):
            shutil.rmtree(self.thonny / unwanted, ignore_errors=True)
        pip = [self.compiler, "-m", "pip", "install", "--quiet", "--no-compile", "--only-binary=:all:"]
        target = ["--platform=win_amd64", f"--python-version={PYTHON}", "--target", self.thonny / "Lib/site-packages"]
        run(*pip, *target, "pip", NUMPY, "PyQt5==5.15.11")
        compile_all = [self.compiler, "-m", "compileall", "-qf", "--invalidation-mode=unchecked-hash"]
        run(*compile_all, "-x", "/tests?/|port_v2", self.thonny / "Lib")
        pack(self.thonny, self.folder / "thonny.img", "1G")

    def wine_prefix(self):
        shutil.copy(HERE / "init.sh", self.root / "init.sh")
        (self.root / "init.sh").chmod(0o755)
        pack(self.root, self.folder / "root.img", "6G")
        job = self.new_job()
        shutil.copy(HERE / "first-boot.sh", job / "job.sh")
        if not (self.boot(job, FIRST_BOOT_MINUTES, keeps_changes=True) / "ready").exists():
            sys.exit(f"Wine did not start in the guest: see {self.folder / 'console.log'}")

    def portable_folder(self):
        """The release's folder, but for the executable. Its Python is conda-forge's, laid out as an embeddable one."""
        tag, archive = PYTHON.replace(".", ""), self.folder / "embeddable.zip"
        library = self.folder / f"python{tag}.zip"
        with zipfile.ZipFile(library, "w", zipfile.ZIP_DEFLATED) as zipped:
            for compiled in (self.thonny / "Lib").rglob(f"*.cpython-{tag}.pyc"):
                name = compiled.parents[1].relative_to(self.thonny / "Lib") / f"{compiled.name.split('.')[0]}.pyc"
                if name.parts[0] not in ("site-packages", "tkinter", "turtle.pyc", "venv", "ensurepip", "idlelib"):
                    zipped.write(compiled, name)
        native = ["python.exe", "python3*.dll", "vcruntime*.dll", "z*.dll", "DLLs/*.pyd", "Library/bin/*.dll"]
        files = {file.name: file for pattern in native for file in self.thonny.glob(pattern)}
        with zipfile.ZipFile(archive, "w") as zipped:
            zipped.writestr(f"python{tag}._pth", f"python{tag}.zip\n.\n\n#import site\n")
            for file in (library, *files.values()):
                zipped.write(file, file.name)
        shutil.rmtree(self.portable, ignore_errors=True)
        run(self.compiler, PROJECT / "packaging/portable.py", archive, "win_amd64", self.portable, "--numpy", NUMPY)

    def new_job(self):
        job = self.folder / "job"
        shutil.rmtree(job, ignore_errors=True)
        (job / "out").mkdir(parents=True)
        return job

    def boot(self, job, minutes, keeps_changes=False):
        """Runs `job.sh` of the folder `job` in the guest, and returns the folder of what it wrote in `out`."""
        image = self.folder / "job.img"
        pack(job, image, "1G")
        drives = [
            f"file={self.folder / 'root.img'},snapshot={'off' if keeps_changes else 'on'},if=none,id=root",
            f"file={self.folder / 'thonny.img'},snapshot=on,if=virtio",
            f"file={image},if=virtio",
        ]
        (kernel,) = self.root.glob("boot/vmlinuz-*")
        machine = ["-accel", "tcg", "-cpu", "Nehalem", "-smp", "1", "-m", "3072", "-nic", "none", "-no-reboot"]
        # The guest's clock counts instructions, 2 ns each, so that a busy host neither times a program out nor
        # shows in a measurement.
        machine += ["-icount", "shift=1"]
        console = ["-display", "none", "-monitor", "none", "-serial", f"file:{self.folder / 'console.log'}"]
        disks = [word for drive in drives for word in ("-drive", f"{drive},format=raw,cache=unsafe")]
        # This kernel reads NVMe with no module, and so needs no initrd.
        disks += ["-device", "nvme,serial=root,drive=root"]
        root = "root=/dev/nvme0n1 rootwait rw devtmpfs.mount=1 init=/init.sh"
        system = ["-kernel", kernel, "-append", f"{root} console=ttyS0 quiet mitigations=off panic=-1"]
        try:
            run("qemu-system-x86_64", *machine, *console, *disks, *system, timeout=minutes * 60)
        except subprocess.TimeoutExpired:
            print(f"The guest was stopped after {minutes} minutes.")
        shutil.rmtree(job / "out")
        run("debugfs", "-c", "-R", "rdump out .", os.path.abspath(image), cwd=job, stderr=subprocess.DEVNULL)
        return job / "out"
