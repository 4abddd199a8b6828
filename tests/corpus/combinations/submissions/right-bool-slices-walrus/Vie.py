import sys
import numpy as np

def Remplir(grille, nl, nc):
    for r in range(nl):
        while len(t := input(f"ligne {r}: ").split()) != nc or set(t) - {"0", "1"}:
            print(f"il faut {nc} valeurs 0 ou 1")
        grille[r, :nc] = [x == "1" for x in t]

def Voisins(grille, nl, nc, r, k):
    zone = grille[max(r-1, 0):min(r+2, nl), max(k-1, 0):min(k+2, nc)]
    return np.count_nonzero(zone) - int(grille[r, k])

def Generation(grille, nl, nc, suite):
    for r, k in np.ndindex(nl, nc):
        v = Voisins(grille, nl, nc, r, k)
        suite[r, k] = v == 3 or (grille[r, k] and v == 2)
    grille[:nl, :nc] = suite[:nl, :nc]

def Afficher(grille, nl, nc):
    for ligne in np.where(grille[:nl, :nc], "#", "."):
        print(*ligne, sep="")

def main():
    l = c = g = 0
    while min(l, c) < 3 or max(l, c) > 10:
        l, c = map(int, input("l c : ").split())
    G, N = np.zeros((l, c), bool), np.zeros((l, c), bool)
    Remplir(G, l, c)
    while g not in range(1, 11):
        g = int(input("g : "))
    for _ in range(g):
        Generation(G, l, c, N)
    Afficher(G, l, c)
    print(f"Vivantes : {G.sum()}")
    return 0

if __name__ == "__main__":
    sys.exit(main())
