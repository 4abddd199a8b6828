## General

error = erreur : {$problem}
written = Écrit dans {$path}
at-line = Ligne {$line} : {$what}
in-question = {$question} : {$what}
file-missing = {$path} n’existe pas. Vérifiez le chemin.
file-unreadable = {$path} est illisible : {$error}
file-unwritable = Impossible d’écrire {$path} : {$error}. Fermez-le s’il est ouvert dans un autre programme, et vérifiez l’espace libre.
file-too-large = {$path} dépasse la limite de {$limit} Mo.
folder-not-empty = {$path} contient déjà quelque chose. Indiquez un dossier nouveau ou vide.
cause-missing = il est introuvable
cause-denied = l’accès est refusé
cause-full = le disque est plein
cause-folder = un dossier porte ce nom
cause-file = un fichier occupe cet emplacement
cause-busy = un autre programme l’utilise
cause-system = erreur {$code} du système
cause-damaged = son contenu est abîmé, ou dans un autre format

## TOML files

toml-typographic = ce n’est pas du TOML valide{$detail}. La ligne contient une espace insécable ou des guillemets courbes : hors d’un texte, tapez une espace simple et des guillemets droits.
toml-syntax = ce n’est pas du TOML valide{$detail}. Vérifiez les guillemets, les virgules et les crochets.
toml-unknown-key = clé inconnue « {$key} ». Supprimez-la, ou utilisez l’une de celles-ci : {$known}.
toml-unknown-value = valeur inconnue « {$value} ». Utilisez l’une de celles-ci : {$known}.
toml-missing-key = il manque la clé « {$key} ». Ajoutez-la ici.
toml-wrong-type = cette valeur n’est pas du bon type{$detail}. Un texte s’écrit entre guillemets, un nombre sans guillemets.
toml-format = ce fichier est au format {$found}, et ce bareme lit le format {$supported}. Utilisez un bareme plus récent.
toml-no-format = le fichier n’indique pas son format. Ajoutez « format = {$supported} » en première ligne.
points-not-quarters = les points se comptent en quarts, de 0 à 1000. Écrivez par exemple 0.25, 0.5 ou 2.
grid-ragged = la ligne {$row} de cette grille a {$found} cellules alors que la première en a {$wanted}. Donnez la même longueur à toutes les lignes.
