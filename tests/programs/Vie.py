def Saisir(message, minimum, maximum):
    n = int(input(message))
    while not minimum <= n <= maximum:
        n = int(input(message))
    return n


def Remplir(G, l, c):
    for i in range(l):
        for j in range(c):
            G[i][j] = Saisir("Cellule : ", 0, 1)


def Voisins(G, l, c, i, j):
    nb = -G[i][j]
    for x in range(max(i - 1, 0), min(i + 2, l)):
        for y in range(max(j - 1, 0), min(j + 2, c)):
            nb += G[x][y]
    return nb


def Generation(G, l, c, N):
    for i in range(l):
        for j in range(c):
            v = Voisins(G, l, c, i, j)
            N[i][j] = 1 if v == 3 or (v == 2 and G[i][j] == 1) else 0


def Afficher(G, l, c):
    for i in range(l):
        print("".join(".#"[G[i][j]] for j in range(c)))


l = Saisir("Lignes : ", 3, 10)
c = Saisir("Colonnes : ", 3, 10)
G = [[0] * c for i in range(l)]
N = [[0] * c for i in range(l)]
Remplir(G, l, c)
g = Saisir("Générations : ", 1, 10)
for k in range(g):
    Generation(G, l, c, N)
    G, N = N, G
Afficher(G, l, c)
print("Vivantes :", sum(map(sum, G)))
