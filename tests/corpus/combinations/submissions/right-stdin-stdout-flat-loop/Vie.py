import sys
from itertools import product
ecrire = sys.stdout.write

def lire(bas, haut):
    n = int(sys.stdin.readline())
    while not bas <= n <= haut:
        ecrire("hors limites\n")
        n = int(sys.stdin.readline())
    return n

def Remplir(G, l, c):
    for p in range(l*c):
        G[p//c][p % c] = lire(0, 1)

def Voisins(G, l, c, i, j):
    cases = set(product(range(i-1, i+2), range(j-1, j+2))) & set(product(range(l), range(c)))
    return sum(G[x][y] for x, y in cases - {(i, j)})

def Generation(G, l, c, N):
    for p in range(l*c):
        i, j = divmod(p, c)
        N[i][j] = 1 if Voisins(G, l, c, i, j) | G[i][j] == 3 else 0

def Afficher(G, l, c):
    for p in range(l*c):
        ecrire("#" if G[p//c][p % c] else ".")
        if (p+1) % c == 0:
            ecrire("\n")

l, c = lire(3, 10), lire(3, 10)
G, N = ([[0]*c for _ in range(l)] for _ in range(2))
Remplir(G, l, c)
for _ in range(lire(1, 10)):
    Generation(G, l, c, N)
    G, N = N, G
Afficher(G, l, c)
ecrire("Vivantes : " + str(sum(r.count(1) for r in G)) + "\n")
