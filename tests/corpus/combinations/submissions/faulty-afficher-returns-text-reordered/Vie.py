import numpy as np

def Remplir(G, l, c):
    for i in range(l):
        for j in range(c):
            G[i, j] = question("cellule", 0, 1)

def Voisins(G, i, j):
    l, c = G.shape
    return sum(G[x, y] for x in range(i-1, i+2) for y in range(j-1, j+2)
               if 0 <= x < l and 0 <= y < c) - G[i, j]

def Generation(G, N, l, c):
    for i in range(l):
        for j in range(c):
            v = Voisins(G, i, j)
            N[i, j] = v == 3 or (v == 2 and G[i, j] == 1)

def Afficher(G, l, c):
    lignes = []
    for i in range(l):
        lignes.append("".join(".#"[G[i, j]] for j in range(c)))
    return "\n".join(lignes)

def question(mot, a, b):
    x = a - 1
    while not a <= x <= b:
        x = int(input(mot + " ? "))
    return x

l = question("l", 3, 10)
c = question("c", 3, 10)
G = np.zeros((l, c), dtype=int)
N = np.zeros((l, c), dtype=int)
Remplir(G, l, c)
for k in range(question("g", 1, 10)):
    Generation(G, N, l, c)
    G, N = N, G
print(Afficher(G, l, c))
print("Vivantes :", G.sum())
