import numpy as np

def lire(nom, a, b):
    while True:
        v = int(input("%s (%d..%d) ? " % (nom, a, b)))
        if v in range(a, b + 1):
            return v

def Remplir(G, l, c):
    for i, j in np.ndindex(l, c):
        G[i, j] = lire("case %d,%d" % (i, j), 0, 1)

def Voisins(G, l, c, i, j):
    bloc = G[max(i-1, 0):min(i+2, l), max(j-1, 0):min(j+2, c)]
    return bloc.sum() - G[i, j]

def Generation(G, l, c, N):
    for i, j in np.ndindex(l, c):
        v = Voisins(G, l, c, i, j)
        N[i, j] = (v == 3) | ((v == 2) & (G[i, j] == 1))

def Afficher(G, l, c):
    for ligne in np.where(G[:l, :c] == 1, "#", "."):
        print(*ligne, sep="")

l = lire("lignes", 3, 10)
c = lire("colonnes", 3, 10)
G = np.zeros((l, c), dtype=np.uint8)
N = np.zeros_like(G)
Remplir(G, l, c)
for _ in range(lire("generations", 1, 10)):
    Generation(G, l, c, N)
    G[:] = N
Afficher(G, l, c)
print("Vivantes :", G.sum())
