## Python and its workers

python-missing = aucun Python 3.8 ou plus récent n’a été trouvé. Installez Thonny ou Python, ou indiquez-en un avec --python CHEMIN.
python-unusable = {$path} n’est pas un Python 3 utilisable. Corrigez --python ou BAREME_PYTHON.
python-too-old = {$path} est Python {$version}. Installez Python 3.8 ou plus récent.
python-passed-over = {$python} n’a pas pu exécuter les programmes : {$used} le remplace. Pour en connaître la raison, indiquez-le à « bareme doctor --python ».
numpy-missing = numpy est nécessaire, et son installation est interdite (--no-install). Lancez « {$python} -m pip install numpy », ou indiquez un Python qui l’a avec --python.
numpy-installing = Aucun Python de cette machine n’a numpy. Installation d’une copie privée dans {$path}…
numpy-install-failed = numpy n’a pas pu être installé ({$detail}). Connectez-vous au réseau et réessayez, lancez « {$python} -m pip install numpy », ou indiquez un Python qui l’a avec --python.
worker-failed = {$python} n’a pas pu exécuter les programmes ({$detail}). Personne n’a été noté. Lancez « bareme doctor », ou indiquez un autre Python avec --python.
program-not-loaded = Le programme n’a pas pu être chargé ({$detail}) : il est trop long ou trop imbriqué. Corrigez-le à la main.
protection-files = fichiers
protection-network = réseau
protection-processes = processus
protection-memory = mémoire
protection-file-size = taille des fichiers
protections-missing = Ces protections ne sont pas imposées ici par le système : {$missing}. Les accidents que Python peut voir restent bloqués, mais pas un programme malveillant.
doctor-python = Python {$version} : {$path}
doctor-numpy = numpy {$version} : {$path}
doctor-qt = PyQt5 : {$path}
doctor-no-numpy = numpy : absent. Une copie privée sera installée quand un programme en aura besoin.
doctor-protections = Protections :
doctor-enforced = {"  "}✓ {$what} : imposée par le système
doctor-not-enforced = {"  "}✗ {$what} : non imposée par le système
doctor-ready = Prêt à corriger.
drop-several = déposez un seul zip ou un seul dossier sur bareme, avec le dossier d’une épreuve si vous le souhaitez. Réunissez d’abord plusieurs fichiers dans un dossier.
press-enter = Appuyez sur Entrée pour fermer cette fenêtre.
