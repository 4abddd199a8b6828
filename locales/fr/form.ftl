## The list of exams, and drafting one at the desk

desk-exams = Sujets
exams-summary = {$file} · {$questions ->
        [one] 1 question
       *[other] {$questions} questions
    } · sur {$points}
exams-built-in = intégré
exams-broken = Ce sujet contient une erreur. Ouvrez-le pour voir où.
exams-new = Un nouveau sujet, à partir de votre corrigé
exams-again = Ébaucher de nouveau « {$title} », comme un autre sujet
exams-drop = Déposez votre corrigé ici
exams-drop-hint = Le fichier .py, avec son fichier .ui, ses modules et ses fichiers de données s’il en a.
exams-again-hint = {$file} et ses fichiers sont repris. N’en déposez un que pour le remplacer.
exams-choose = Choisir les fichiers
exams-remove-file = Retirer
exams-which-hint = Cochez le programme principal, sauf s’il importe les autres.
exams-samples = Exemples de saisie
exams-samples-console = Pour un programme qui utilise input() : ce que vous taperiez lors d’une exécution, une réponse par ligne. Un corrigé qui appelle seulement ses fonctions n’en a pas besoin.
exams-samples-window = Pour une fenêtre : une ligne par champ, de haut en bas (le texte d’une option, x ou - pour une case à cocher, "" pour un champ vide), puis « > Libellé » pour le bouton à cliquer. Une ligne vide commence une autre exécution. Donnez-en une pour chaque message qu’elle peut afficher.
exams-run = Une exécution
exams-another-run = + Une autre exécution
exams-functions = Fonctions que le sujet demande
exams-functions-hint = Facultatif. Séparez-les par des virgules ; les autres sont tenues pour auxiliaires.
exams-title = Titre
exams-draft = Ébaucher le sujet
exams-drafting = Exécution du corrigé et audit de l’ébauche…
exams-no-solution = Déposez d’abord le corrigé : un fichier dont le nom se termine par .py.
exams-which = Plusieurs programmes ont été déposés. Cochez le principal.
exams-too-many-files = Plus de {$limit} fichiers ont été déposés. Ne déposez que le corrigé et les fichiers qu’il utilise.
exams-no-samples = Le corrigé demande des saisies. Tapez ici ce que vous répondriez lors d’une exécution, une réponse par ligne.
exams-short-sample = Le corrigé demande plus de réponses que n’en contient l’une de ces exécutions. Complétez-la, une réponse par ligne.
exams-no-window-samples = Le corrigé ouvre une fenêtre. Tapez ici ce que vous mettriez dans ses champs, une ligne pour chacun.

## An exam as a form

form-saved = Le sujet est enregistré.
form-saved-in = Enregistré dans
form-built-in = Le sujet intégré ne change pas : vos modifications vont dans une copie.
form-is-pupils-copy = Ceci est la version d’un sujet destinée aux élèves. Elle n’a pas de corrigé, et ne peut donc pas être modifiée.
form-mark-class = Corriger une classe
form-try = Essayer un programme
form-pupils-copy = Télécharger la version des élèves
form-pupils-copy-name = {$title} élèves
form-out-of = Noté sur
form-free-wording = Les élèves formulent leurs affichages à leur gré : seules les valeurs comptent.
form-forbidden = Fonctions interdites aux élèves : {$names}
form-question-title = Titre de {$id}
form-question-points = Points de {$id}
form-points = pts
form-details = Critères et options
form-decimals = Décimales du résultat qui comptent (toutes, si vide) : {$count}
form-none-drawn = Aucun cas n’est tiré ici : seuls les cas fixés sont joués.
form-random = Cas tirés au hasard : {$count}
form-question-kept = Garder cette question dans le sujet.
form-manual = Vous notez cette question vous-même, dans Revoir.
form-add-manual = + Une question que vous notez vous-même
form-manual-title = Ce sur quoi elle porte
form-manual-cancel = Ne pas l’ajouter
form-cases = {$count} cas{$dropped ->
        [0] {""}
        [one] , et 1 écarté
       *[other] , et {$dropped} écartés
    }
form-cases-hint = Décochez un cas qui sort de votre sujet.
form-case = Cas n° {$number}
form-case-dropped = Cas écarté
form-case-written = fixé
form-case-random = tiré au hasard
form-case-boundary = aux limites
form-case-refused = contrôle de saisie
form-to-refuse = tapé d’abord, et à refuser
form-raises = exception levée
form-values = Ce que les cas supposent
form-values-hint = Les cas sont tirés dans ces limites. Corrigez ou décochez ce que votre sujet ne dit pas.
form-more = Ajouter une condition
form-length = La longueur de {$name} va de {$shortest} à {$longest}.
form-choices = {$name} est l’une de ces valeurs : {$choices}
form-among-samples = {$name} est l’un de ses exemples.
form-like = {$name} a la forme de : {$samples}
form-condition = {$name} vérifie, en Python : {$condition}
form-helper = {$name} est tenue pour une fonction auxiliaire, que les élèves n’ont pas à écrire. Pour la demander, ébauchez de nouveau en la nommant.
form-audit = Audit
form-audit-hint = L’audit glisse de petites erreurs dans votre corrigé, pour voir si les cas les détectent.
form-notes = Lors de l’ébauche
form-run-audit = Auditer le sujet tel qu’il est
form-auditing = Audit en cours…
form-audit-summary = Petites modifications du corrigé : {$tried} essayées, dont {$survivors} qu’aucun cas ne remarque.
form-audit-untried = {$count} autres modifications n’ont pas été essayées, faute de temps.
form-audit-stub = {$question}, « {$criterion} » : une fonction qui fait seulement « {$body} » obtient ces points. Il faut à ses cas d’autres résultats.
form-survivor = Avec cette modification, le corrigé obtient encore tous les points :
form-add-case = Ajouter à {$question} ce cas, qui la détecte.
form-no-case = Aucun autre cas tiré ne la distingue de votre corrigé : elle est sans doute juste.
form-draft-again = Ébaucher de nouveau, avec d’autres exemples
form-remove = Retirer ce sujet
form-remove-confirm = Retirer ce sujet de la liste ? Son dossier est conservé dans « exams/removed ».
form-in-use = Ce sujet ne peut pas être retiré ici : une classe a été corrigée avec lui, ou il n’est pas dans le dossier de bareme.
form-sum = Total des questions
form-unsaved = Non enregistré
form-save = Enregistrer
form-cancel = Annuler
form-save-first = Enregistrez d’abord vos modifications, ou annulez-les.
form-working = Vérification du sujet et correction de ses classes…
form-preview = Les notes qui changent
form-preview-hint = Rien n’est encore enregistré. Une classe que vous décochez garde ses notes.
form-keep = Confirmer
form-go-back = Revenir
form-class-stays = Elle garde ses notes, car elle ne peut pas être corrigée de nouveau : {$problem}
form-preview-outdated = Rien n’a été enregistré, car une autre modification a été faite entre-temps. Enregistrez de nouveau.
form-outdated = Rien n’a été enregistré, car le sujet a changé ailleurs depuis l’ouverture de cette page. Rechargez-la.
form-needs-title = Il faut un titre.
form-needs-number = Il faut un nombre.
form-needs-count = Il faut un nombre entier, positif ou nul.
form-needs-question = Un sujet doit garder au moins une question que bareme corrige.
form-question-needed = D’autres parties du sujet reposent sur cette question. Gardez-la, avec 0 point.
form-sum-differs = Les questions font {$sum} au total, et le sujet est noté sur {$points}. Modifiez l’un ou l’autre.
form-solution-short = Avec cette modification, votre propre corrigé perdrait des points à {$questions}.
form-cases-outside = {$count ->
        [one] Un cas fixé sortirait de ces limites
       *[other] {$count} cas fixés sortiraient de ces limites
    } : {$names}.
form-drop-them = Écarter et enregistrer
