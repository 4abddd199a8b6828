## Reasons for review

review-no-code = Le fichier ne contient pas de code.
review-syntax = Erreur de syntaxe à la ligne {$line} : les autres blocs ont été évalués sans celui-ci.
review-newer-python = La ligne {$line} semble demander Python {$version}, plus récent que celui utilisé. Relancez la correction avec --python.
review-inline = Il n’y a pas de fonction {$name}, et son travail est peut-être fait directement ailleurs.
review-after-result = Le résultat s’affiche, puis le programme échoue. {$problem}
review-right-as-a-whole = Le programme entier est juste sur tous les cas, mais {$questions} échoue lors d’un appel isolé.
review-wording = {$question} affiche les bonnes valeurs, mais avec d’autres mots ou une autre disposition que le corrigé. Si l’énoncé le permet, écrivez free_wording = true.
review-module = Le programme utilise le module {$module}, qui ne peut pas être importé ici.
review-order = {$question} donne les bons éléments dans un autre ordre. Si l’énoncé le permet, écrivez any_order = true dans la question.
review-decimals = {$question} est juste, aux dernières décimales près. Si l’énoncé le permet, écrivez decimals = {$count} dans la question.
review-slow = {$question} n’échoue qu’en dépassant une limite : elle est peut-être juste, mais lente. Pour l’accepter, augmentez steps ou cpu_seconds sous [limits].
review-talkative = {$question} est arrêtée parce qu’elle affiche trop de texte : elle est peut-être juste par ailleurs. Pour l’accepter, augmentez output_kb sous [limits].
review-unfinished = Le programme a épuisé son temps avant la fin des cas de {$question} : les cas restants comptent comme des échecs.
review-always-crashes = Tel qu’il a été rendu, le programme s’arrête sur une erreur dans tous les cas.
review-unmatched = Aucune fonction ne correspond à {$name}, et le programme contient un autre code qui fait peut-être ce travail.
review-not-marked = bareme n’a pas pu noter ce programme ({$problem}). Relancez la correction, ou donnez les points vous-même.
note-reference-short = Le corrigé n’obtient que {$points} / {$max} à son propre sujet : ces notes sont peut-être injustes. Lancez « bareme verify ».
note-doubtful-case = {$question} : sur les {$all} élèves qui réussissent tous les autres cas, {$count} échouent sur {$cases}. Est-ce bien dans l’énoncé ? « bareme check --case » montre un cas.
