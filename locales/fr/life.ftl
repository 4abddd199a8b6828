## The Game of Life

life-bad-rule = « {$rule} » n’est pas une règle connue de bareme. Écrivez-la comme B3/S23, sans B0.
life-bad-size = --size attend LIGNESxCOLONNES, de {$rows}x{$columns} pour ce motif jusqu’à {$limit}x{$limit}.
life-too-long = la limite pour une grille de cette taille est de {$limit} générations.
life-too-wide = Le motif s’étend maintenant sur plus de {$limit} cellules, et n’est pas dessiné.
life-still = structure stable, période 1
life-oscillator = oscillateur, période {$period}
life-spaceship = vaisseau, période {$period}, déplacement : {$down} vers le bas, {$right} vers la droite
life-dies = disparaît à la génération {$after}
life-other = non classé : sa forme de départ ne revient pas en {$limit} générations
pattern-unknown = {$name} n’est ni un fichier ni un motif connu. Motifs connus : {$known}.
pattern-header = l’en-tête doit ressembler à « x = 3, y = 3 ».
pattern-board = « :{$board} » n’est pas une grille connue de bareme. Écrivez :T100,80 pour un tore ou :P100,80 pour une grille bornée, assez grande pour le motif et jusqu’à {$limit} de côté.
pattern-too-large = le motif dépasse la limite de {$limit} sur {$limit} cellules.
pattern-outside = une cellule vivante sort des {$rows} lignes et {$columns} colonnes de l’en-tête.
pattern-symbol = « {$symbol} » n’est pas une cellule. N’utilisez que : {$allowed}
pattern-unfinished = le motif ne se termine pas par « ! ». Le fichier est peut-être tronqué.
pattern-empty = le fichier ne contient aucun motif.
structure-acorn = Gland
structure-beacon = Balise (oscillateur)
structure-beehive = Ruche (stable)
structure-blinker = Clignotant (oscillateur)
structure-block = Bloc (stable)
structure-boat = Bateau (stable)
structure-diehard = Diehard
structure-glider = Planeur (vaisseau)
structure-gosper-gun = Canon à planeurs de Gosper
structure-lightweight-spaceship = Petit vaisseau (LWSS)
structure-loaf = Pain (stable)
structure-pentadecathlon = Pentadécathlon (oscillateur)
structure-puffer = Locomotive à vapeur (puffeur)
structure-pulsar = Pulsar (oscillateur)
structure-r-pentomino = Pentomino R
structure-toad = Crapaud (oscillateur)
