import numpy as np

def saisie(nom, a, b):
    while True:
        ch = input(nom + " = ")
        if ch.isnumeric() and a <= int(ch) <= b:
            return int(ch)

def Remplir(G, l, c):
    for i in range(l):
        for j in range(c):
            G[i, j] = saisie(f"G[{i},{j}]", 0, 1)

def Voisins(G, l, c, i, j):
    n = 0
    for x in range(max(i-1, 0), min(i+2, l)):
        for y in range(max(j-1, 0), min(j+2, c)):
            if (x, y) != (i, j):
                n += G[x, y]
    return n

def Generation(G, l, c, N):
    for i in range(l):
        for j in range(c):
            n = Voisins(G, l, c, i, j)
            vivante = n == 3 or (n == 2 and G[i, j] == 1)
            N[i, j] = int(vivante)

def Afficher(G, l, c):
    for i in range(l):
        print("".join("#" if x == 1 else "." for x in G[i, :c]))

def main():
    l = saisie("l", 3, 10)
    c = saisie("c", 3, 10)
    G = N = np.zeros((l, c), dtype=int)
    Remplir(G, l, c)
    g = saisie("g", 1, 10)
    for k in range(g):
        Generation(G, l, c, N)
        G[:, :] = N
    Afficher(G, l, c)
    print("Vivantes :", np.sum(G))

main()
