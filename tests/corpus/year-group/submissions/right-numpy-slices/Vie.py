import numpy as np

def lire(msg, a, b):
    while True:
        n = int(input(msg))
        if a <= n <= b:
            return n
        print("Valeur entre", a, "et", b, "svp")

def Remplir(G, l, c):
    for i in range(l):
        t = []
        while len(t) != c or not set(t) <= {0, 1}:
            t = list(map(int, input(f"Ligne {i+1} : ").split()))
        G[i, :c] = t

def Voisins(G, l, c, i, j):
    bloc = G[max(i-1, 0):min(i+2, l), max(j-1, 0):min(j+2, c)]
    return bloc.sum() - G[i, j]

def Generation(G, l, c, N):
    N.fill(0)
    for i in range(l):
        for j in range(c):
            v = Voisins(G, l, c, i, j)
            if v == 3 or v + G[i, j] == 3:
                N[i, j] = 1

def Afficher(G, l, c):
    for i in range(l):
        print("".join(np.where(G[i, :c] == 1, "#", ".")))

l = lire("Lignes : ", 3, 10)
c = lire("Colonnes : ", 3, 10)
G = np.zeros((l, c), dtype=int)
N = np.zeros_like(G)
Remplir(G, l, c)
for _ in range(lire("Générations : ", 1, 10)):
    Generation(G, l, c, N)
    G[:] = N
Afficher(G, l, c)
print(f"Vivantes : {G.sum()}")
