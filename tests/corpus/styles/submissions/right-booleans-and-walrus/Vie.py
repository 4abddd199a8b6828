from itertools import product
from copy import deepcopy


def Remplir(G, l, c):
    for i, j in product(range(l), range(c)):
        while (x := int(input(f"G[{i}][{j}] = "))) not in {0, 1}:
            print(f"{x} n'est pas un état valide")
        G[i][j] = x == 1


def Voisins(G, l, c, i, j):
    return len([1 for a, b in product(range(l), range(c))
                if max(abs(a - i), abs(b - j)) == 1 and G[a][b] is True])


def Generation(G, l, c, N):
    for i, j in product(range(l), range(c)):
        N[i][j] = Voisins(G, l, c, i, j) in ((2, 3) if G[i][j] else (3,))


def Afficher(G, l, c):
    print("\n".join("".join(".#"[G[i][j]] for j in range(c)) for i in range(l)))


while not 3 <= (l := int(input("l = "))) <= 10:
    pass
while not 3 <= (c := int(input("c = "))) <= 10:
    pass
G = [[False for _ in range(c)] for _ in range(l)]
N = deepcopy(G)
Remplir(G, l, c)
while not 1 <= (g := int(input("g = "))) <= 10:
    pass
for _ in range(g):
    Generation(G, l, c, N)
    G = deepcopy(N)
Afficher(G, l, c)
print(f"Vivantes : {sum(map(sum, G))}")
