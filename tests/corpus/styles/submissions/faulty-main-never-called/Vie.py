def saisie_controlee(message, mini, maxi):
    valeur = int(input(message))
    while valeur < mini or valeur > maxi:
        valeur = int(input(message))
    return valeur


def Remplir(G, l, c):
    for i in range(l):
        for j in range(c):
            G[i][j] = saisie_controlee("Cellule : ", 0, 1)


def Voisins(G, l, c, i, j):
    vivantes = [(x, y) for x in range(l) for y in range(c) if G[x][y] == 1]
    return len([p for p in vivantes if max(abs(p[0] - i), abs(p[1] - j)) == 1])


def Generation(G, l, c, N):
    for i in range(l):
        for j in range(c):
            voisines = Voisins(G, l, c, i, j)
            N[i][j] = G[i][j] if voisines == 2 else 1 if voisines == 3 else 0


def Afficher(G, l, c):
    for i in range(l):
        print("".join("#" if G[i][j] == 1 else "." for j in range(c)))


def main():
    l = saisie_controlee("Lignes : ", 3, 10)
    c = saisie_controlee("Colonnes : ", 3, 10)
    G = [[0] * c for i in range(l)]
    N = [[0] * c for i in range(l)]
    Remplir(G, l, c)
    for k in range(saisie_controlee("Générations : ", 1, 10)):
        Generation(G, l, c, N)
        G, N = N, G
    Afficher(G, l, c)
    print("Vivantes :", sum(sum(ligne) for ligne in G))


if __name__ == "_main_":
    main()
