import numpy as np

def Remplir(G, l, c):
    for i in range(l):
        for j in range(c):
            G[i, j] = int(input("Entrez 0 ou 1 : "))
            while G[i, j] > 1:
                G[i, j] = int(input("Entrez 0 ou 1 : "))

def Voisins(G, l, c, i, j):
    cases = [(x, y) for x in (i-1, i, i+1) for y in (j-1, j, j+1)]
    cases.remove((i, j))
    return len([1 for (x, y) in cases if 0 <= x < l and 0 <= y < c and G[x, y] == 1])

def Generation(G, l, c, N):
    N[:] = G
    # on evite les bords pour ne pas sortir de la matrice
    for i in range(1, l-1):
        for j in range(1, c-1):
            nb = Voisins(G, l, c, i, j)
            if nb == 3:
                N[i, j] = 1
            elif nb != 2:
                N[i, j] = 0

def Afficher(G, l, c):
    for i in range(l):
        [print("#" if G[i, j] == 1 else ".", end="") for j in range(c)]
        print()

def Entrez(quoi, de, a):
    r = de - 1
    while not de <= r <= a:
        r = int(input("Entrez " + quoi + " : "))
    return r

l, c = Entrez("l", 3, 10), Entrez("c", 3, 10)
G, N = np.zeros((l, c)), np.zeros((l, c))
Remplir(G, l, c)
g = Entrez("g", 1, 10)
for n in range(g):
    Generation(G, l, c, N)
    G[:] = N
Afficher(G, l, c)
print("Vivantes :", int(G.sum()))
