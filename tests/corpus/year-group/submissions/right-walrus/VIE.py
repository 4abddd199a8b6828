import sys
from itertools import product
from numpy import ndarray

def REMPLIR(G, l, c):
    for i, j in product(range(l), range(c)):
        while (x := int(input(f"{i=} {j=} : "))) not in (0, 1):
            print("refusé")
        G[i, j] = x

def VOISINS(G, l, c, i, j):
    return len([1 for x, y in product((i-1, i, i+1), (j-1, j, j+1))
                if (x, y) != (i, j) and 0 <= x < l and 0 <= y < c and G[x, y] == 1])

def GENERATION(G, l, c, N):
    for i, j in product(range(l), range(c)):
        N[i, j] = 1 if (v := VOISINS(G, l, c, i, j)) == 3 or (v == 2 and G[i, j] == 1) else 0

def AFFICHER(G, l, c):
    for i, j in product(range(l), range(c)):
        print(".#"[G[i, j]], end="\n" if j == c-1 else "")

while not 3 <= (l := int(input("l : "))) <= 10:
    print("refusé")
while not 3 <= (c := int(input("c : "))) <= 10:
    print("refusé")
G, N = ndarray((l, c), int), ndarray((l, c), int)
REMPLIR(G, l, c)
while not 1 <= (g := int(input("g : "))) <= 10:
    print("refusé")
for _ in range(g):
    GENERATION(G, l, c, N)
    G, N = N, G
AFFICHER(G, l, c)
print("VIVANTES :", (G == 1).sum())
sys.exit(0)
