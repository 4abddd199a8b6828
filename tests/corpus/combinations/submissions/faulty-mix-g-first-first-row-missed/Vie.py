def Lire(nom, a, b):
    while True:
        x = int(input(nom + " : "))
        if a <= x <= b:
            return x

def Remplir(G, l, c):
    for i in range(l):
        for j in range(c):
            G[i][j] = Lire("case", 0, 1)

def Voisins(G, l, c, i, j):
    pos = [(i + a, j + b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a != 0 or b != 0]
    return sum([G[x][y] for x, y in pos if x > 0 and y > 0 and x < l and y < c])

def Generation(G, l, c, N):
    for i in range(l):
        for j in range(c):
            v = Voisins(G, l, c, i, j)
            survit = G[i][j] == 1 and 2 <= v <= 3
            nait = G[i][j] == 0 and v == 3
            N[i][j] = int(survit or nait)

def Afficher(G, l, c):
    print("\n".join(["".join([".#"[G[i][j]] for j in range(c)]) for i in range(l)]))

l = Lire("lignes", 3, 10)
c = Lire("colonnes", 3, 10)
g = Lire("generations", 1, 10)
G = [[0 for j in range(c)] for i in range(l)]
N = [[0 for j in range(c)] for i in range(l)]
Remplir(G, l, c)
for k in range(g):
    Generation(G, l, c, N)
    G, N = N, G
Afficher(G, l, c)
print("Vivantes :", sum(map(sum, G)))
