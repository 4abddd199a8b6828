from copy import deepcopy

AUTOUR = [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]


def demander(texte, mini, maxi):
    """Saisie contrôlée d'un entier."""
    while True:
        try:
            n = int(input(texte))
        except ValueError:
            print("Il faut un entier.")
            continue
        if mini <= n <= maxi:
            return n
        print("Hors de [%d..%d]" % (mini, maxi))


def Remplir(G, l, c):
    """Lit la grille."""
    for i in range(l):
        for j in range(c):
            G[i][j] = demander("G[%d][%d] = " % (i, j), 0, 1)


def Voisins(G, l, c, i, j):
    """Nombre de voisines vivantes."""
    return sum(G[i+a][j+b] for a, b in AUTOUR if 0 <= i+a < l and 0 <= j+b < c)


def Generation(G, l, c, N):
    """Génération suivante."""
    regle = {0: (3,), 1: (2, 3)}
    for i in range(l):
        N[i] = [1 if Voisins(G, l, c, i, j) in regle[G[i][j]] else 0 for j in range(c)]


def Afficher(G, l, c):
    print("\n".join("".join("#" if x else "." for x in ligne) for ligne in G))


def main():
    l = demander("Lignes : ", 3, 10)
    c = demander("Colonnes : ", 3, 10)
    G = [[0] * c for _ in range(l)]
    N = deepcopy(G)
    Remplir(G, l, c)
    g = demander("Générations : ", 1, 10)
    for _ in range(g):
        Generation(G, l, c, N)
        G = deepcopy(N)
    print()
    Afficher(G, l, c)
    print("Vivantes :", sum(map(sum, G)))


if __name__ == "__main__":
    main()
