## Python and its workers

python-missing = no Python 3.8 or later was found. Install Thonny or Python, or name one with --python PATH.
python-unusable = {$path} is not a Python 3 that runs. Correct --python or BAREME_PYTHON.
python-too-old = {$path} is Python {$version}. Install Python 3.8 or later.
python-passed-over = {$python} could not run the programs, so {$used} is used. To see why, name it to “bareme doctor --python”.
numpy-missing = numpy is needed, and installing it is forbidden (--no-install). Run “{$python} -m pip install numpy”, or name a Python that has it with --python.
numpy-installing = No Python here has numpy. Installing a private copy in {$path}…
numpy-install-failed = numpy could not be installed ({$detail}). Connect to the network and try again, run “{$python} -m pip install numpy”, or name a Python that has it with --python.
worker-failed = {$python} could not run the programs ({$detail}). Nobody was marked. Run “bareme doctor”, or name another Python with --python.
program-not-loaded = The program could not be loaded ({$detail}): it is too large or too deeply nested. Mark it by hand.
protection-files = files
protection-network = network
protection-processes = processes
protection-memory = memory
protection-file-size = file size
protections-missing = These protections are not enforced by the system here: {$missing}. Accidents are still stopped where Python can see them, but a hostile program is not.
doctor-python = Python {$version}: {$path}
doctor-numpy = numpy {$version}: {$path}
doctor-qt = PyQt5: {$path}
doctor-no-numpy = numpy: none. A private copy will be installed when a program needs it.
doctor-protections = Protections:
doctor-enforced = {"  "}✓ {$what}: enforced by the system
doctor-not-enforced = {"  "}✗ {$what}: not enforced by the system
doctor-ready = Ready to mark.
drop-several = drop one zip or one folder on bareme, with an exam’s folder if you wish. Put several files in a folder first.
press-enter = Press Enter to close this window.
