def Remplir(grille, lignes, colonnes):
    """Saisie contrôlée des cellules."""
    for i in range(lignes):
        grille.append([])
        while len(grille[-1]) < colonnes:
            x = int(input("Cellule suivante : "))
            if x in (0, 1):
                grille[-1].append(x)
            else:
                print("Refusé")

def Voisins(grille, lignes, colonnes, i, j):
    """Nombre de voisines vivantes."""
    nb = 0
    def visiter(x, y):
        nonlocal nb
        if 0 <= x < lignes and 0 <= y < colonnes:
            nb += grille[x][y]
    ancien = grille[i][j]
    grille[i][j] = 0
    for dx in (-1, 0, 1):
        for dy in (-1, 0, 1):
            visiter(i + dx, j + dy)
    grille[i][j] = ancien
    return nb

def Generation(grille, lignes, colonnes, suivante):
    """Génération suivante."""
    del suivante[:]
    for i in range(lignes):
        comptes = [Voisins(grille, lignes, colonnes, i, j) for j in range(colonnes)]
        suivante += [[1 if n == 3 else x if n == 2 else 0 for x, n in zip(grille[i], comptes)]]

def Afficher(grille, lignes, colonnes):
    for rang in grille:
        print(*map(lambda x: "#" if x else ".", rang), sep="")

valeurs = []
for nom in ("lignes", "colonnes"):
    n = int(input("Nombre de " + nom + " : "))
    while n > 10 or n < 3:
        n = int(input("Nombre de " + nom + " : "))
    valeurs.append(n)
grille, suivante = list(), list()
Remplir(grille, *valeurs)
g = 0
while not 1 <= g <= 10:
    g = int(input("Nombre de générations : "))
for _ in range(g):
    Generation(grille, *valeurs, suivante)
    grille = list(suivante)
Afficher(grille, *valeurs)
print("VIVANTES:" + str(str(grille).count("1")))
