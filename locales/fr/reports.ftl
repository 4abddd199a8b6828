## Reports

class-summary = {$count ->
    [one] Un élève
    *[other] {$count} élèves
    }, moyenne {$mean}, médiane {$median}
page-id = Identifiant
page-name = Nom
page-pupil = Élève
page-total = Total
page-marks = Notes
page-marked = Élèves notés
page-mean = Moyenne
page-median = Médiane
page-criteria = Critères
page-mistakes = Erreurs
page-common-mistakes = Erreurs les plus fréquentes
page-review = À revoir
page-teacher-looks = À vérifier par l’enseignant
page-overrides = Modifié par l’enseignant
page-absent = absent
page-absentees = Absents
page-same-text = Même texte, aux espaces près (sans effet sur les notes)
page-histogram = Répartition des notes
page-success = Réussite par critère
page-percent = {$value} %
page-none = Aucune reconnue.
page-remarks = Remarques
page-typed = Saisie :
page-expected = Attendu
page-actual = Obtenu
page-nothing = (rien)
page-step-through = Voir pas à pas
page-generation = Génération
page-seen = Vu
page-no-mark = Ce travail n’a pas encore de note. Votre enseignant l’examinera.
