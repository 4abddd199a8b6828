import sys

def Remplir(G, l, c):
    for i in range(l):
        for j in range(c):
            x = int(input("Cellule [%d][%d] : " % (i, j)))
            if x not in (0, 1):
                print("Valeur invalide, on met 0")
                x = 0
            G[i][j] = x

def Voisins(G, l, c, i, j):
    compteur = 0
    for di in [-1, 0, 1]:
        for dj in [-1, 0, 1]:
            ni, nj = i + di, j + dj
            if (di != 0 or dj != 0) and 0 <= ni < l and 0 <= nj < c:
                compteur += G[ni][nj]
    return compteur

def Generation(G, l, c, N):
    for i in range(l):
        for j in range(c):
            N[i][j] = int(Voisins(G, l, c, i, j) in {3, 3 - G[i][j]})

def Afficher(G, l, c):
    sys.stdout.writelines("".join(".#"[G[i][j]] for j in range(c)) + "\n" for i in range(l))

def exiger(nom, a, b):
    n = int(input(nom + " : "))
    if not a <= n <= b:
        sys.exit(nom + " doit être entre %d et %d" % (a, b))
    return n

l = exiger("l", 3, 10)
c = exiger("c", 3, 10)
G = [[0] * c for _ in range(l)]
Remplir(G, l, c)
g = exiger("g", 1, 10)
for _ in range(g):
    N = [[0] * c for _ in range(l)]
    Generation(G, l, c, N)
    G = N
Afficher(G, l, c)
print("Vivantes :", sum(r.count(1) for r in G))
