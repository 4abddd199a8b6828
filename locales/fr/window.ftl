## PyQt5

qt-missing = cet examen a besoin de PyQt5, et son installation est interdite (--no-install). Lancez « {$python} -m pip install PyQt5 », ou indiquez un Python qui l’a avec --python.
qt-installing = Cet examen a besoin de PyQt5. Installation d’une copie privée dans {$path}…
qt-install-failed = PyQt5 n’a pas pu être installé ({$detail}). Connectez-vous au réseau et réessayez, lancez « {$python} -m pip install PyQt5 », ou indiquez un Python qui l’a avec --python.
qt-lacks-library = PyQt5 a besoin d’une bibliothèque du système qui manque sur cette machine ({$detail}). Personne n’a été noté. Sous Debian ou Ubuntu, lancez « sudo apt install libgl1 libglib2.0-0 libfontconfig1 libx11-6 libxext6 fonts-dejavu-core ».

## The exam

question-interface = L’interface
question-start-up = L’exploitation de l’annexe
criterion-widgets = Éléments
criterion-captions = Intitulés
criterion-loads = Charge l’interface
criterion-shows = Affiche la fenêtre
criterion-connects = Connecte les boutons
criterion-runs = Lance l’application
criterion-messages = Affiche le bon message
criterion-fields = Réinitialise les saisies
criterion-tables = Remplit le tableau
criterion-lists = Remplit la liste
criterion-files = Écrit le fichier
criterion-refuses = Refuse avec « {$message} »
window-file-missing = la solution charge {$name}, qui n’est pas à côté d’elle.
window-none = la solution n’ouvre aucune fenêtre.
window-no-button = la fenêtre n’a pas de bouton « {$caption} ». Ses boutons sont : {$known}.
window-which-button = indiquez le bouton à cliquer, par une ligne comme « > Intitulé ». Les boutons de la fenêtre sont : {$known}.
window-too-many-lines = {$count} lignes sont saisies avant un clic, et la fenêtre n’a {$inputs ->
        [one] qu’une zone de saisie
       *[other] que {$inputs} zones de saisie
    }. Laissez une ligne vide entre deux exécutions.
window-no-option = « {$text} » ne fait pas partie des choix : {$known}.
window-last-click = un scénario de {$name} doit finir par un clic sur son bouton.
window-scenario-misplaced = seule une question avec « handler » a un « button » et des scénarios.
window-needs-samples = cette solution ouvre une fenêtre. Donnez-en quelques exécutions avec --input FICHIER : une ligne par zone de saisie, et une ligne vide entre deux exécutions.
window-in-sample = dans l’exemple {$number} ({$lines}) : {$problem}
window-no-handler = un clic sur « {$caption} » n’exécute aucune fonction de la solution.
window-never-clicked = Aucun exemple ne clique sur « {$caption} » : rien ne juge ce que fait ce bouton.
window-left-to-handler = {$name} a besoin de la fenêtre, ou d’un fichier qu’un clic écrit : elle est jugée à travers le module qui l’appelle.
window-derived = Les scénarios suivants ne sont pas les vôtres. Ils touchent une borne, ou font varier l’un des vôtres.
window-never-called = aucun exemple ne mène à un appel de {$name}. Ajoutez-en un.
window-unseen-message = Aucun exemple n’affiche le message « {$message} » : rien ne le juge. Ajoutez-en un.

## Sheets

compared-message = le message
compared-fields = les saisies
compared-table = le tableau
compared-list = la liste
page-window-expected = Fenêtre attendue
page-window-actual = Fenêtre de ce programme
interface-no-file = Aucune interface lisible n’a été rendue.
interface-empty = La fenêtre est vide.
widget-kind = {$kind ->
        [field] une zone de saisie
        [combo] une liste déroulante
        [radio] un groupe de boutons radio
        [check] une case à cocher
        [button] un bouton
        [list] une liste
       *[table] un tableau
    }
interface-lacks = Il manque {widget-kind}.
interface-lacks-captioned = Il manque {widget-kind} « {$caption} ».
interface-lacks-result = Il manque un label pour le résultat.
interface-lacks-text = Aucun label ne contient « {$caption} ».
interface-other-caption = « {$found} » est écrit à la place de « {$caption} ».
interface-lacks-columns = En-têtes manquants : {$names}.
interface-lacks-options = Choix manquants : {$names}.
start-file-missing = Le programme charge {$name}, qui n’a pas été rendu.
start-not-loaded = Le programme ne charge aucune interface.
start-no-application = Aucune QApplication n’est créée avant la fenêtre.
start-not-shown = La fenêtre n’est jamais affichée.
start-no-loop = Le programme n’arrive jamais à app.exec_() : sa fenêtre se fermerait aussitôt.
start-not-connected = Un clic sur « {$caption} » n’exécute pas {$name}.
header-worded = {$name} retourne un message, alors que True ou False est attendu.
handler-missing = Aucune fonction ne répond au clic sur ce bouton, et aucune ne s’appelle {$name}.
lost-own-words = {$count ->
        [one] Un cas, où seule la formulation diffère, compte pour moitié.
       *[other] {$count} cas, où seule la formulation diffère, comptent pour moitié.
    }
lost-message-place = Le message est juste, mais sa place est dans {$place ->
        [box] une boîte de message
       *[label] la fenêtre
    }.
remark-message = {$question} : « {$actual} » a été accepté pour « {$expected} ».
review-no-interface = Aucun fichier .ui n’a pu être ouvert. Les modules des boutons ont été essayés sur une fenêtre construite d’après les noms du programme.
review-window-not-judged = Ce programme ouvre une fenêtre, et aucune question de l’examen ne la juge.

mistake-called-in-connect = Le module est appelé au lieu d’être connecté
mistake-called-in-connect-why = Avec ses parenthèses, {$name}() s’exécute une fois au démarrage, et connect ne reçoit rien. Écrivez connect({$name}).
mistake-not-connected = Un bouton n’est pas connecté
mistake-not-connected-why = Un bouton n’exécute un module qu’après windows.bouton.clicked.connect(module).
mistake-not-shown = La fenêtre n’est jamais affichée
mistake-not-shown-why = Appelez windows.show() avant app.exec_().
mistake-widget-name = Un élément porte un autre nom dans l’interface
mistake-widget-name-why = Aucun élément du fichier .ui ne s’appelle {$name}. Le programme doit reprendre l’objectName donné dans Qt Designer, avec les mêmes majuscules.
mistake-widget-method = Cet élément n’a pas cette méthode
mistake-widget-method-why = Vérifiez l’orthographe et les majuscules de {$name}, et qu’elle convient à ce type d’élément.
mistake-text-of-text-edit = Un Text Edit est lu comme un Line Edit
mistake-text-of-text-edit-why = Un QTextEdit n’a pas de text(). Utilisez toPlainText(), ou un QLineEdit.
mistake-text-of-number = Un nombre est donné à la place d’un texte
mistake-text-of-number-why = {$name} n’accepte qu’un texte. Convertissez la valeur avec str().
mistake-number-in-cell = Un nombre est mis dans un tableau sans str()
mistake-number-in-cell-why = Les cellules qui devraient contenir des nombres sont vides. QTableWidgetItem(12) donne une cellule vide, sans aucune erreur : écrivez QTableWidgetItem(str(12)).
mistake-rows-pile-up = Les lignes s’accumulent
mistake-rows-pile-up-why = Chaque clic ajoute ses lignes à celles qui sont déjà là. Videz le tableau avec setRowCount(0), et la liste avec clear(), avant de les remplir.
mistake-file-overwritten = Le fichier est vidé à chaque clic
mistake-file-overwritten-why = Ouvrir un fichier avec "wb" ou "w" l’efface. Pour ajouter à la fin, ouvrez-le avec "ab" ou "a".
mistake-hidden-by-except = Un except cache une erreur
mistake-hidden-by-except-why = Un except intercepte cette erreur et continue comme si de rien n’était : {$name}. Nommez l’exception attendue, comme dans except EOFError.

## --explain

explain-window = Fenêtre
explain-widget = {$wanted} est {$name}.
explain-widget-missing = {$wanted} est introuvable.
explain-clicked = « {$caption} » est cliqué par {$name}.
explain-called = « {$caption} » ne mène à rien : {$name} est appelé à sa place.
explain-seen-in-window = Les modules des boutons ont été exécutés sur quelques scénarios, et ont appelé : {$names}.
explain-as-text = {$role} est passé sous forme de texte.
explain-as-number = {$role} est passé sous forme de nombre.
