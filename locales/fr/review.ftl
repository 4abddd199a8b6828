## Reasons for review

review-no-code = Le fichier ne contient pas de code.
review-syntax = Erreur de syntaxe à la ligne {$line} : les autres blocs ont été évalués sans celui-ci.
review-newer-python = La ligne {$line} semble demander Python {$version}, plus récent que celui utilisé. Relancez la correction avec --python.
review-inline = Il n’y a pas de fonction {$name}, et son travail est peut-être fait directement ailleurs.
review-after-result = Le résultat s’affiche, puis le programme échoue. {$problem}
review-right-as-a-whole = Le programme entier est juste sur tous les cas, mais {$questions} échoue lors d’un appel isolé.
review-wording = {$question} affiche les bonnes valeurs, mais avec d’autres mots ou une autre disposition que le corrigé.
review-module = Le programme utilise le module {$module}, qui ne peut pas être importé ici.
