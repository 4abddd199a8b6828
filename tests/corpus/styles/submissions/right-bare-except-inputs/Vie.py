def demander(texte, inf, sup):
    while True:
        try:
            n = int(input(texte))
            assert inf <= n <= sup
            return n
        except:
            print("Saisie incorrecte, recommencez.")

def Remplir(G, l, c):
    for i in range(l):
        G[i] = [demander("Etat : ", 0, 1) for j in range(c)]

def Voisins(G, l, c, i, j):
    total = 0
    for x in (i - 1, i, i + 1):
        for y in (j - 1, j, j + 1):
            if x == -1 or y == -1 or (x, y) == (i, j):
                continue
            try:
                total += G[x][y]
            except IndexError:
                pass
    return total

def Generation(G, l, c, N):
    for i, ligne in enumerate(G):
        for j, etat in enumerate(ligne):
            n = Voisins(G, l, c, i, j)
            if n < 2 or n > 3:
                etat = 0
            elif n == 3:
                etat = 1
            N[i][j] = etat

def Afficher(G, l, c):
    for ligne in G:
        for etat in ligne:
            print("#" if etat else ".", end="")
        print()

l = demander("Hauteur : ", 3, 10)
c = demander("Largeur : ", 3, 10)
G = [None] * l
Remplir(G, l, c)
g = demander("Nombre d'étapes : ", 1, 10)
for e in range(g):
    N = [[None] * c for i in range(l)]
    Generation(G, l, c, N)
    G = N
Afficher(G, l, c)
print("Vivantes :", sum(ligne.count(1) for ligne in G))
